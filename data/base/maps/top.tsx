<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="top" tilewidth="32" tileheight="32" tilecount="368" columns="16">
 <image source="../art/tiles/top.png" width="512" height="736"/>
 <tile id="0">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="cost" type="float" value="1.5"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="water" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="water" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="cost" type="float" value="1.0"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="cost" type="float" value="3.0"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="cost" type="float" value="4.0"/>
   <property name="effect" value="brambles"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="effect" value="spring"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="effect" value="signpost"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="effect" value="stone-ring"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
  <animation>
   <frame tileid="33" duration="320"/>
   <frame tileid="34" duration="320"/>
   <frame tileid="35" duration="320"/>
   <frame tileid="36" duration="320"/>
  </animation>
 </tile>
 <tile id="34">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
  <animation>
   <frame tileid="37" duration="320"/>
   <frame tileid="38" duration="320"/>
   <frame tileid="39" duration="320"/>
   <frame tileid="40" duration="320"/>
  </animation>
 </tile>
 <tile id="38">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
  <animation>
   <frame tileid="42" duration="320"/>
   <frame tileid="43" duration="320"/>
   <frame tileid="44" duration="320"/>
   <frame tileid="45" duration="320"/>
  </animation>
 </tile>
 <tile id="43">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
  <animation>
   <frame tileid="46" duration="320"/>
   <frame tileid="47" duration="320"/>
   <frame tileid="48" duration="320"/>
   <frame tileid="49" duration="320"/>
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
  <animation>
   <frame tileid="51" duration="320"/>
   <frame tileid="52" duration="320"/>
   <frame tileid="53" duration="320"/>
   <frame tileid="54" duration="320"/>
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
  <animation>
   <frame tileid="55" duration="320"/>
   <frame tileid="56" duration="320"/>
   <frame tileid="57" duration="320"/>
   <frame tileid="58" duration="320"/>
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
  <animation>
   <frame tileid="60" duration="320"/>
   <frame tileid="61" duration="320"/>
   <frame tileid="62" duration="320"/>
   <frame tileid="63" duration="320"/>
  </animation>
 </tile>
 <tile id="61">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
  <animation>
   <frame tileid="64" duration="320"/>
   <frame tileid="65" duration="320"/>
   <frame tileid="66" duration="320"/>
   <frame tileid="67" duration="320"/>
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="69" duration="320"/>
   <frame tileid="70" duration="320"/>
   <frame tileid="71" duration="320"/>
   <frame tileid="72" duration="320"/>
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="73" duration="320"/>
   <frame tileid="74" duration="320"/>
   <frame tileid="75" duration="320"/>
   <frame tileid="76" duration="320"/>
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="78" duration="320"/>
   <frame tileid="79" duration="320"/>
   <frame tileid="80" duration="320"/>
   <frame tileid="81" duration="320"/>
  </animation>
 </tile>
 <tile id="79">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="82" duration="320"/>
   <frame tileid="83" duration="320"/>
   <frame tileid="84" duration="320"/>
   <frame tileid="85" duration="320"/>
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="87" duration="320"/>
   <frame tileid="88" duration="320"/>
   <frame tileid="89" duration="320"/>
   <frame tileid="90" duration="320"/>
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="91" duration="320"/>
   <frame tileid="92" duration="320"/>
   <frame tileid="93" duration="320"/>
   <frame tileid="94" duration="320"/>
  </animation>
 </tile>
 <tile id="92">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="96" duration="320"/>
   <frame tileid="97" duration="320"/>
   <frame tileid="98" duration="320"/>
   <frame tileid="99" duration="320"/>
  </animation>
 </tile>
 <tile id="97">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="100" duration="320"/>
   <frame tileid="101" duration="320"/>
   <frame tileid="102" duration="320"/>
   <frame tileid="103" duration="320"/>
  </animation>
 </tile>
 <tile id="101">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="178" duration="320"/>
   <frame tileid="179" duration="320"/>
   <frame tileid="180" duration="320"/>
   <frame tileid="181" duration="320"/>
  </animation>
 </tile>
 <tile id="179">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="182" duration="320"/>
   <frame tileid="183" duration="320"/>
   <frame tileid="184" duration="320"/>
   <frame tileid="185" duration="320"/>
  </animation>
 </tile>
 <tile id="183">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="186" duration="320"/>
   <frame tileid="187" duration="320"/>
   <frame tileid="188" duration="320"/>
   <frame tileid="189" duration="320"/>
  </animation>
 </tile>
 <tile id="187">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="190" duration="320"/>
   <frame tileid="191" duration="320"/>
   <frame tileid="192" duration="320"/>
   <frame tileid="193" duration="320"/>
  </animation>
 </tile>
 <tile id="191">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="194" duration="320"/>
   <frame tileid="195" duration="320"/>
   <frame tileid="196" duration="320"/>
   <frame tileid="197" duration="320"/>
  </animation>
 </tile>
 <tile id="195">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="198" duration="320"/>
   <frame tileid="199" duration="320"/>
   <frame tileid="200" duration="320"/>
   <frame tileid="201" duration="320"/>
  </animation>
 </tile>
 <tile id="199">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="202">
  <animation>
   <frame tileid="202" duration="320"/>
   <frame tileid="203" duration="320"/>
   <frame tileid="204" duration="320"/>
   <frame tileid="205" duration="320"/>
  </animation>
 </tile>
 <tile id="206">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="206" duration="320"/>
   <frame tileid="207" duration="320"/>
   <frame tileid="208" duration="320"/>
   <frame tileid="209" duration="320"/>
  </animation>
 </tile>
 <tile id="207">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="210">
  <animation>
   <frame tileid="210" duration="320"/>
   <frame tileid="211" duration="320"/>
   <frame tileid="212" duration="320"/>
   <frame tileid="213" duration="320"/>
  </animation>
 </tile>
 <tile id="214">
  <animation>
   <frame tileid="214" duration="320"/>
   <frame tileid="215" duration="320"/>
   <frame tileid="216" duration="320"/>
   <frame tileid="217" duration="320"/>
  </animation>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="320"/>
   <frame tileid="219" duration="320"/>
   <frame tileid="220" duration="320"/>
   <frame tileid="221" duration="320"/>
  </animation>
 </tile>
 <tile id="222">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="222" duration="320"/>
   <frame tileid="223" duration="320"/>
   <frame tileid="224" duration="320"/>
   <frame tileid="225" duration="320"/>
  </animation>
 </tile>
 <tile id="223">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="226">
  <animation>
   <frame tileid="226" duration="320"/>
   <frame tileid="227" duration="320"/>
   <frame tileid="228" duration="320"/>
   <frame tileid="229" duration="320"/>
  </animation>
 </tile>
 <tile id="230">
  <animation>
   <frame tileid="230" duration="320"/>
   <frame tileid="231" duration="320"/>
   <frame tileid="232" duration="320"/>
   <frame tileid="233" duration="320"/>
  </animation>
 </tile>
 <tile id="234">
  <animation>
   <frame tileid="234" duration="320"/>
   <frame tileid="235" duration="320"/>
   <frame tileid="236" duration="320"/>
   <frame tileid="237" duration="320"/>
  </animation>
 </tile>
 <tile id="238">
  <animation>
   <frame tileid="238" duration="320"/>
   <frame tileid="239" duration="320"/>
   <frame tileid="240" duration="320"/>
   <frame tileid="241" duration="320"/>
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="320"/>
   <frame tileid="243" duration="320"/>
   <frame tileid="244" duration="320"/>
   <frame tileid="245" duration="320"/>
  </animation>
 </tile>
 <tile id="246">
  <animation>
   <frame tileid="246" duration="320"/>
   <frame tileid="247" duration="320"/>
   <frame tileid="248" duration="320"/>
   <frame tileid="249" duration="320"/>
  </animation>
 </tile>
 <tile id="250">
  <animation>
   <frame tileid="250" duration="320"/>
   <frame tileid="251" duration="320"/>
   <frame tileid="252" duration="320"/>
   <frame tileid="253" duration="320"/>
  </animation>
 </tile>
 <tile id="254">
  <animation>
   <frame tileid="254" duration="320"/>
   <frame tileid="255" duration="320"/>
   <frame tileid="256" duration="320"/>
   <frame tileid="257" duration="320"/>
  </animation>
 </tile>
 <tile id="258">
  <animation>
   <frame tileid="258" duration="320"/>
   <frame tileid="259" duration="320"/>
   <frame tileid="260" duration="320"/>
   <frame tileid="261" duration="320"/>
  </animation>
 </tile>
 <tile id="262">
  <animation>
   <frame tileid="262" duration="320"/>
   <frame tileid="263" duration="320"/>
   <frame tileid="264" duration="320"/>
   <frame tileid="265" duration="320"/>
  </animation>
 </tile>
 <tile id="286">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="cost" type="float" value="2.0"/>
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Terrain" type="corner" tile="-1">
   <wangcolor name="ocean" color="#1f4f7c" tile="-1" probability="1"/>
   <wangcolor name="sea" color="#2a6c9a" tile="-1" probability="1"/>
   <wangcolor name="shallows" color="#3c94b2" tile="-1" probability="1"/>
   <wangcolor name="surf" color="#6cc2c4" tile="-1" probability="1"/>
   <wangcolor name="sand" color="#e6d29c" tile="-1" probability="1"/>
   <wangcolor name="grass" color="#82b054" tile="-1" probability="1"/>
   <wangcolor name="forest" color="#55883f" tile="-1" probability="1"/>
   <wangcolor name="rock" color="#85807c" tile="-1" probability="1"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="50" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="51" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="55" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="59" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="60" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="64" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="68" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="69" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="73" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="77" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="78" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="82" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="86" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="87" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="91" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="95" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="96" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="100" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="104" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="105" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="106" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="107" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="108" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="109" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="110" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="111" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="112" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="113" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="114" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="115" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="116" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="117" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="118" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="119" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="120" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="121" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="122" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="123" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="124" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="125" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="126" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="127" wangid="0,8,0,8,0,8,0,8"/>
   <wangtile tileid="128" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="129" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="130" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="131" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="132" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="133" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="134" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="135" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="136" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="137" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="138" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="139" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="140" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="141" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="142" wangid="0,2,0,3,0,2,0,1"/>
   <wangtile tileid="143" wangid="0,1,0,2,0,3,0,2"/>
   <wangtile tileid="144" wangid="0,3,0,2,0,1,0,2"/>
   <wangtile tileid="145" wangid="0,2,0,1,0,2,0,3"/>
   <wangtile tileid="146" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="147" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="148" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="149" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="150" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="151" wangid="0,3,0,2,0,3,0,2"/>
   <wangtile tileid="152" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="153" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="154" wangid="0,2,0,3,0,2,0,3"/>
   <wangtile tileid="155" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="156" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="157" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="158" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="159" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="160" wangid="0,3,0,4,0,3,0,2"/>
   <wangtile tileid="161" wangid="0,2,0,3,0,4,0,3"/>
   <wangtile tileid="162" wangid="0,4,0,3,0,2,0,3"/>
   <wangtile tileid="163" wangid="0,3,0,2,0,3,0,4"/>
   <wangtile tileid="164" wangid="0,3,0,4,0,3,0,3"/>
   <wangtile tileid="165" wangid="0,3,0,3,0,4,0,3"/>
   <wangtile tileid="166" wangid="0,3,0,4,0,4,0,3"/>
   <wangtile tileid="167" wangid="0,4,0,3,0,3,0,3"/>
   <wangtile tileid="168" wangid="0,4,0,4,0,3,0,3"/>
   <wangtile tileid="169" wangid="0,4,0,3,0,4,0,3"/>
   <wangtile tileid="170" wangid="0,4,0,4,0,4,0,3"/>
   <wangtile tileid="171" wangid="0,3,0,3,0,3,0,4"/>
   <wangtile tileid="172" wangid="0,3,0,4,0,3,0,4"/>
   <wangtile tileid="173" wangid="0,3,0,3,0,4,0,4"/>
   <wangtile tileid="174" wangid="0,3,0,4,0,4,0,4"/>
   <wangtile tileid="175" wangid="0,4,0,3,0,3,0,4"/>
   <wangtile tileid="176" wangid="0,4,0,4,0,3,0,4"/>
   <wangtile tileid="177" wangid="0,4,0,3,0,4,0,4"/>
   <wangtile tileid="178" wangid="0,4,0,5,0,4,0,3"/>
   <wangtile tileid="182" wangid="0,3,0,4,0,5,0,4"/>
   <wangtile tileid="186" wangid="0,5,0,4,0,3,0,4"/>
   <wangtile tileid="190" wangid="0,4,0,3,0,4,0,5"/>
   <wangtile tileid="194" wangid="0,4,0,5,0,4,0,4"/>
   <wangtile tileid="198" wangid="0,4,0,4,0,5,0,4"/>
   <wangtile tileid="202" wangid="0,4,0,5,0,5,0,4"/>
   <wangtile tileid="206" wangid="0,5,0,4,0,4,0,4"/>
   <wangtile tileid="210" wangid="0,5,0,5,0,4,0,4"/>
   <wangtile tileid="214" wangid="0,5,0,4,0,5,0,4"/>
   <wangtile tileid="218" wangid="0,5,0,5,0,5,0,4"/>
   <wangtile tileid="222" wangid="0,4,0,4,0,4,0,5"/>
   <wangtile tileid="226" wangid="0,4,0,5,0,4,0,5"/>
   <wangtile tileid="230" wangid="0,4,0,4,0,5,0,5"/>
   <wangtile tileid="234" wangid="0,4,0,5,0,5,0,5"/>
   <wangtile tileid="238" wangid="0,5,0,4,0,4,0,5"/>
   <wangtile tileid="242" wangid="0,5,0,5,0,4,0,5"/>
   <wangtile tileid="246" wangid="0,5,0,4,0,5,0,5"/>
   <wangtile tileid="250" wangid="0,5,0,6,0,5,0,4"/>
   <wangtile tileid="254" wangid="0,4,0,5,0,6,0,5"/>
   <wangtile tileid="258" wangid="0,6,0,5,0,4,0,5"/>
   <wangtile tileid="262" wangid="0,5,0,4,0,5,0,6"/>
   <wangtile tileid="266" wangid="0,5,0,6,0,5,0,5"/>
   <wangtile tileid="267" wangid="0,5,0,5,0,6,0,5"/>
   <wangtile tileid="268" wangid="0,5,0,6,0,6,0,5"/>
   <wangtile tileid="269" wangid="0,6,0,5,0,5,0,5"/>
   <wangtile tileid="270" wangid="0,6,0,6,0,5,0,5"/>
   <wangtile tileid="271" wangid="0,6,0,5,0,6,0,5"/>
   <wangtile tileid="272" wangid="0,6,0,6,0,6,0,5"/>
   <wangtile tileid="273" wangid="0,5,0,5,0,5,0,6"/>
   <wangtile tileid="274" wangid="0,5,0,6,0,5,0,6"/>
   <wangtile tileid="275" wangid="0,5,0,5,0,6,0,6"/>
   <wangtile tileid="276" wangid="0,5,0,6,0,6,0,6"/>
   <wangtile tileid="277" wangid="0,6,0,5,0,5,0,6"/>
   <wangtile tileid="278" wangid="0,6,0,6,0,5,0,6"/>
   <wangtile tileid="279" wangid="0,6,0,5,0,6,0,6"/>
   <wangtile tileid="280" wangid="0,6,0,7,0,6,0,5"/>
   <wangtile tileid="281" wangid="0,5,0,6,0,7,0,6"/>
   <wangtile tileid="282" wangid="0,7,0,6,0,5,0,6"/>
   <wangtile tileid="283" wangid="0,6,0,5,0,6,0,7"/>
   <wangtile tileid="284" wangid="0,6,0,7,0,6,0,6"/>
   <wangtile tileid="285" wangid="0,6,0,6,0,7,0,6"/>
   <wangtile tileid="286" wangid="0,6,0,7,0,7,0,6"/>
   <wangtile tileid="287" wangid="0,7,0,6,0,6,0,6"/>
   <wangtile tileid="288" wangid="0,7,0,7,0,6,0,6"/>
   <wangtile tileid="289" wangid="0,7,0,6,0,7,0,6"/>
   <wangtile tileid="290" wangid="0,7,0,7,0,7,0,6"/>
   <wangtile tileid="291" wangid="0,6,0,6,0,6,0,7"/>
   <wangtile tileid="292" wangid="0,6,0,7,0,6,0,7"/>
   <wangtile tileid="293" wangid="0,6,0,6,0,7,0,7"/>
   <wangtile tileid="294" wangid="0,6,0,7,0,7,0,7"/>
   <wangtile tileid="295" wangid="0,7,0,6,0,6,0,7"/>
   <wangtile tileid="296" wangid="0,7,0,7,0,6,0,7"/>
   <wangtile tileid="297" wangid="0,7,0,6,0,7,0,7"/>
   <wangtile tileid="298" wangid="0,6,0,8,0,7,0,6"/>
   <wangtile tileid="299" wangid="0,6,0,7,0,8,0,6"/>
   <wangtile tileid="300" wangid="0,7,0,8,0,6,0,6"/>
   <wangtile tileid="301" wangid="0,7,0,8,0,7,0,6"/>
   <wangtile tileid="302" wangid="0,7,0,6,0,8,0,6"/>
   <wangtile tileid="303" wangid="0,7,0,7,0,8,0,6"/>
   <wangtile tileid="304" wangid="0,7,0,8,0,8,0,6"/>
   <wangtile tileid="305" wangid="0,8,0,7,0,6,0,6"/>
   <wangtile tileid="306" wangid="0,8,0,6,0,7,0,6"/>
   <wangtile tileid="307" wangid="0,8,0,7,0,7,0,6"/>
   <wangtile tileid="308" wangid="0,8,0,8,0,7,0,6"/>
   <wangtile tileid="309" wangid="0,8,0,7,0,8,0,6"/>
   <wangtile tileid="310" wangid="0,6,0,8,0,6,0,7"/>
   <wangtile tileid="311" wangid="0,6,0,8,0,7,0,7"/>
   <wangtile tileid="312" wangid="0,6,0,6,0,8,0,7"/>
   <wangtile tileid="313" wangid="0,6,0,7,0,8,0,7"/>
   <wangtile tileid="314" wangid="0,6,0,8,0,8,0,7"/>
   <wangtile tileid="315" wangid="0,7,0,8,0,6,0,7"/>
   <wangtile tileid="316" wangid="0,7,0,6,0,8,0,7"/>
   <wangtile tileid="317" wangid="0,8,0,6,0,6,0,7"/>
   <wangtile tileid="318" wangid="0,8,0,7,0,6,0,7"/>
   <wangtile tileid="319" wangid="0,8,0,8,0,6,0,7"/>
   <wangtile tileid="320" wangid="0,8,0,6,0,7,0,7"/>
   <wangtile tileid="321" wangid="0,8,0,6,0,8,0,7"/>
   <wangtile tileid="322" wangid="0,6,0,7,0,6,0,8"/>
   <wangtile tileid="323" wangid="0,6,0,6,0,7,0,8"/>
   <wangtile tileid="324" wangid="0,6,0,7,0,7,0,8"/>
   <wangtile tileid="325" wangid="0,6,0,8,0,7,0,8"/>
   <wangtile tileid="326" wangid="0,6,0,7,0,8,0,8"/>
   <wangtile tileid="327" wangid="0,7,0,6,0,6,0,8"/>
   <wangtile tileid="328" wangid="0,7,0,7,0,6,0,8"/>
   <wangtile tileid="329" wangid="0,7,0,8,0,6,0,8"/>
   <wangtile tileid="330" wangid="0,7,0,6,0,7,0,8"/>
   <wangtile tileid="331" wangid="0,7,0,6,0,8,0,8"/>
   <wangtile tileid="332" wangid="0,8,0,7,0,6,0,8"/>
   <wangtile tileid="333" wangid="0,8,0,6,0,7,0,8"/>
   <wangtile tileid="334" wangid="0,6,0,8,0,6,0,6"/>
   <wangtile tileid="335" wangid="0,6,0,6,0,8,0,6"/>
   <wangtile tileid="336" wangid="0,6,0,8,0,8,0,6"/>
   <wangtile tileid="337" wangid="0,8,0,6,0,6,0,6"/>
   <wangtile tileid="338" wangid="0,8,0,8,0,6,0,6"/>
   <wangtile tileid="339" wangid="0,8,0,6,0,8,0,6"/>
   <wangtile tileid="340" wangid="0,8,0,8,0,8,0,6"/>
   <wangtile tileid="341" wangid="0,6,0,6,0,6,0,8"/>
   <wangtile tileid="342" wangid="0,6,0,8,0,6,0,8"/>
   <wangtile tileid="343" wangid="0,6,0,6,0,8,0,8"/>
   <wangtile tileid="344" wangid="0,6,0,8,0,8,0,8"/>
   <wangtile tileid="345" wangid="0,8,0,6,0,6,0,8"/>
   <wangtile tileid="346" wangid="0,8,0,8,0,6,0,8"/>
   <wangtile tileid="347" wangid="0,8,0,6,0,8,0,8"/>
   <wangtile tileid="348" wangid="0,7,0,8,0,7,0,7"/>
   <wangtile tileid="349" wangid="0,7,0,7,0,8,0,7"/>
   <wangtile tileid="350" wangid="0,7,0,8,0,8,0,7"/>
   <wangtile tileid="351" wangid="0,8,0,7,0,7,0,7"/>
   <wangtile tileid="352" wangid="0,8,0,8,0,7,0,7"/>
   <wangtile tileid="353" wangid="0,8,0,7,0,8,0,7"/>
   <wangtile tileid="354" wangid="0,8,0,8,0,8,0,7"/>
   <wangtile tileid="355" wangid="0,7,0,7,0,7,0,8"/>
   <wangtile tileid="356" wangid="0,7,0,8,0,7,0,8"/>
   <wangtile tileid="357" wangid="0,7,0,7,0,8,0,8"/>
   <wangtile tileid="358" wangid="0,7,0,8,0,8,0,8"/>
   <wangtile tileid="359" wangid="0,8,0,7,0,7,0,8"/>
   <wangtile tileid="360" wangid="0,8,0,8,0,7,0,8"/>
   <wangtile tileid="361" wangid="0,8,0,7,0,8,0,8"/>
  </wangset>
 </wangsets>
</tileset>
