<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="side" tilewidth="32" tileheight="32" tilecount="480" columns="16">
 <image source="../art/tiles/side.png" width="512" height="960"/>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="water" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="48" duration="320"/>
   <frame tileid="49" duration="320"/>
   <frame tileid="50" duration="320"/>
   <frame tileid="51" duration="320"/>
  </animation>
 </tile>
 <tile id="49">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="water" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="52" duration="320"/>
   <frame tileid="53" duration="320"/>
   <frame tileid="54" duration="320"/>
   <frame tileid="55" duration="320"/>
  </animation>
 </tile>
 <tile id="53">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
  <animation>
   <frame tileid="56" duration="320"/>
   <frame tileid="57" duration="320"/>
   <frame tileid="58" duration="320"/>
   <frame tileid="59" duration="320"/>
  </animation>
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
   <property name="water" type="int" value="4"/>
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
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="water" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
  <animation>
   <frame tileid="83" duration="320"/>
   <frame tileid="84" duration="320"/>
   <frame tileid="85" duration="320"/>
   <frame tileid="86" duration="320"/>
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="water" type="int" value="3"/>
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
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
  <animation>
   <frame tileid="92" duration="320"/>
   <frame tileid="93" duration="320"/>
   <frame tileid="94" duration="320"/>
   <frame tileid="95" duration="320"/>
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="water" type="int" value="3"/>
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
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="solid" type="bool" value="true"/>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="floating" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="192" duration="320"/>
   <frame tileid="193" duration="320"/>
   <frame tileid="194" duration="320"/>
   <frame tileid="195" duration="320"/>
  </animation>
 </tile>
 <tile id="193">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="196" duration="320"/>
   <frame tileid="197" duration="320"/>
   <frame tileid="198" duration="320"/>
   <frame tileid="199" duration="320"/>
  </animation>
 </tile>
 <tile id="197">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="200" duration="320"/>
   <frame tileid="201" duration="320"/>
   <frame tileid="202" duration="320"/>
   <frame tileid="203" duration="320"/>
  </animation>
 </tile>
 <tile id="201">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="204" duration="320"/>
   <frame tileid="205" duration="320"/>
   <frame tileid="206" duration="320"/>
   <frame tileid="207" duration="320"/>
  </animation>
 </tile>
 <tile id="205">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="210" duration="320"/>
   <frame tileid="211" duration="320"/>
   <frame tileid="212" duration="320"/>
   <frame tileid="213" duration="320"/>
  </animation>
 </tile>
 <tile id="211">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="214" duration="320"/>
   <frame tileid="215" duration="320"/>
   <frame tileid="216" duration="320"/>
   <frame tileid="217" duration="320"/>
  </animation>
 </tile>
 <tile id="215">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="solid" type="bool" value="true"/>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="226" duration="320"/>
   <frame tileid="227" duration="320"/>
   <frame tileid="228" duration="320"/>
   <frame tileid="229" duration="320"/>
  </animation>
 </tile>
 <tile id="227">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="240" duration="320"/>
   <frame tileid="241" duration="320"/>
   <frame tileid="242" duration="320"/>
   <frame tileid="243" duration="320"/>
  </animation>
 </tile>
 <tile id="241">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="244" duration="320"/>
   <frame tileid="245" duration="320"/>
   <frame tileid="246" duration="320"/>
   <frame tileid="247" duration="320"/>
  </animation>
 </tile>
 <tile id="245">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="248" duration="320"/>
   <frame tileid="249" duration="320"/>
   <frame tileid="250" duration="320"/>
   <frame tileid="251" duration="320"/>
  </animation>
 </tile>
 <tile id="249">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="252" duration="320"/>
   <frame tileid="253" duration="320"/>
   <frame tileid="254" duration="320"/>
   <frame tileid="255" duration="320"/>
  </animation>
 </tile>
 <tile id="253">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="256" duration="320"/>
   <frame tileid="257" duration="320"/>
   <frame tileid="258" duration="320"/>
   <frame tileid="259" duration="320"/>
  </animation>
 </tile>
 <tile id="257">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="260" duration="320"/>
   <frame tileid="261" duration="320"/>
   <frame tileid="262" duration="320"/>
   <frame tileid="263" duration="320"/>
  </animation>
 </tile>
 <tile id="261">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="264" duration="320"/>
   <frame tileid="265" duration="320"/>
   <frame tileid="266" duration="320"/>
   <frame tileid="267" duration="320"/>
  </animation>
 </tile>
 <tile id="265">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="273" duration="320"/>
   <frame tileid="274" duration="320"/>
   <frame tileid="275" duration="320"/>
   <frame tileid="276" duration="320"/>
  </animation>
 </tile>
 <tile id="274">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="277" duration="320"/>
   <frame tileid="278" duration="320"/>
   <frame tileid="279" duration="320"/>
   <frame tileid="280" duration="320"/>
  </animation>
 </tile>
 <tile id="278">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="281" duration="320"/>
   <frame tileid="282" duration="320"/>
   <frame tileid="283" duration="320"/>
   <frame tileid="284" duration="320"/>
  </animation>
 </tile>
 <tile id="282">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="285" duration="320"/>
   <frame tileid="286" duration="320"/>
   <frame tileid="287" duration="320"/>
   <frame tileid="288" duration="320"/>
  </animation>
 </tile>
 <tile id="286">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="289" duration="320"/>
   <frame tileid="290" duration="320"/>
   <frame tileid="291" duration="320"/>
   <frame tileid="292" duration="320"/>
  </animation>
 </tile>
 <tile id="290">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="solid" type="bool" value="true"/>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="312" duration="320"/>
   <frame tileid="313" duration="320"/>
   <frame tileid="314" duration="320"/>
   <frame tileid="315" duration="320"/>
  </animation>
 </tile>
 <tile id="313">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="316" duration="320"/>
   <frame tileid="317" duration="320"/>
   <frame tileid="318" duration="320"/>
   <frame tileid="319" duration="320"/>
  </animation>
 </tile>
 <tile id="317">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="320" duration="320"/>
   <frame tileid="321" duration="320"/>
   <frame tileid="322" duration="320"/>
   <frame tileid="323" duration="320"/>
  </animation>
 </tile>
 <tile id="321">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="324" duration="320"/>
   <frame tileid="325" duration="320"/>
   <frame tileid="326" duration="320"/>
   <frame tileid="327" duration="320"/>
  </animation>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="328" duration="320"/>
   <frame tileid="329" duration="320"/>
   <frame tileid="330" duration="320"/>
   <frame tileid="331" duration="320"/>
  </animation>
 </tile>
 <tile id="329">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="solid" type="bool" value="true"/>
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
  <animation>
   <frame tileid="332" duration="320"/>
   <frame tileid="333" duration="320"/>
   <frame tileid="334" duration="320"/>
   <frame tileid="335" duration="320"/>
  </animation>
 </tile>
 <tile id="333">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="336" duration="320"/>
   <frame tileid="337" duration="320"/>
   <frame tileid="338" duration="320"/>
   <frame tileid="339" duration="320"/>
  </animation>
 </tile>
 <tile id="337">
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
 <tile id="341">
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
  <animation>
   <frame tileid="345" duration="320"/>
   <frame tileid="346" duration="320"/>
   <frame tileid="347" duration="320"/>
   <frame tileid="348" duration="320"/>
  </animation>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="349" duration="320"/>
   <frame tileid="350" duration="320"/>
   <frame tileid="351" duration="320"/>
   <frame tileid="352" duration="320"/>
  </animation>
 </tile>
 <tile id="350">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="solid" type="bool" value="true"/>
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
  <animation>
   <frame tileid="353" duration="320"/>
   <frame tileid="354" duration="320"/>
   <frame tileid="355" duration="320"/>
   <frame tileid="356" duration="320"/>
  </animation>
 </tile>
 <tile id="354">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="solid" type="bool" value="true"/>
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
  <animation>
   <frame tileid="357" duration="320"/>
   <frame tileid="358" duration="320"/>
   <frame tileid="359" duration="320"/>
   <frame tileid="360" duration="320"/>
  </animation>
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
  <animation>
   <frame tileid="361" duration="320"/>
   <frame tileid="362" duration="320"/>
   <frame tileid="363" duration="320"/>
   <frame tileid="364" duration="320"/>
  </animation>
 </tile>
 <tile id="362">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="384" duration="320"/>
   <frame tileid="385" duration="320"/>
   <frame tileid="386" duration="320"/>
   <frame tileid="387" duration="320"/>
  </animation>
 </tile>
 <tile id="385">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="388" duration="320"/>
   <frame tileid="389" duration="320"/>
   <frame tileid="390" duration="320"/>
   <frame tileid="391" duration="320"/>
  </animation>
 </tile>
 <tile id="389">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="392" duration="320"/>
   <frame tileid="393" duration="320"/>
   <frame tileid="394" duration="320"/>
   <frame tileid="395" duration="320"/>
  </animation>
 </tile>
 <tile id="393">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="water" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="water" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Terrain" type="corner" tile="-1">
   <wangcolor name="rock" color="#6b6668" tile="-1" probability="1"/>
   <wangcolor name="earth" color="#84603e" tile="-1" probability="1"/>
   <wangcolor name="floating" color="#7d7484" tile="-1" probability="1"/>
   <wangcolor name="water" color="#2f76a0" tile="-1" probability="1"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="67" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="68" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="71" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="72" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="73" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="74" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="75" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="76" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="77" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="78" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="79" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="80" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="81" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="82" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="83" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="87" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="91" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="92" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="96" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="100" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="101" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="102" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="103" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="104" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="105" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="106" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="107" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="108" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="109" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="110" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="111" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="112" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="113" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="114" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="115" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="116" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="117" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="118" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="119" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="120" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="121" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="122" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="123" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="124" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="125" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="126" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="127" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="128" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="129" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="130" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="131" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="132" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="133" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="134" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="135" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="136" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="137" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="138" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="139" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="140" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="141" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="142" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="143" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="144" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="145" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="146" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="147" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="148" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="149" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="150" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="151" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="152" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="153" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="154" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="155" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="156" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="157" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="158" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="159" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="160" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="161" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="162" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="163" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="164" wangid="0,0,0,3,0,0,0,0"/>
   <wangtile tileid="165" wangid="0,0,0,0,0,3,0,0"/>
   <wangtile tileid="166" wangid="0,0,0,3,0,3,0,0"/>
   <wangtile tileid="167" wangid="0,3,0,0,0,0,0,0"/>
   <wangtile tileid="168" wangid="0,3,0,3,0,0,0,0"/>
   <wangtile tileid="169" wangid="0,3,0,0,0,3,0,0"/>
   <wangtile tileid="170" wangid="0,3,0,3,0,3,0,0"/>
   <wangtile tileid="171" wangid="0,0,0,0,0,0,0,3"/>
   <wangtile tileid="172" wangid="0,0,0,3,0,0,0,3"/>
   <wangtile tileid="173" wangid="0,0,0,0,0,3,0,3"/>
   <wangtile tileid="174" wangid="0,0,0,3,0,3,0,3"/>
   <wangtile tileid="175" wangid="0,3,0,0,0,0,0,3"/>
   <wangtile tileid="176" wangid="0,3,0,3,0,0,0,3"/>
   <wangtile tileid="177" wangid="0,3,0,0,0,3,0,3"/>
   <wangtile tileid="178" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="179" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="180" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="181" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="182" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="183" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="184" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="185" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="186" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="187" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="188" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="189" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="190" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="191" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="192" wangid="0,1,0,4,0,2,0,0"/>
   <wangtile tileid="196" wangid="0,1,0,2,0,4,0,0"/>
   <wangtile tileid="200" wangid="0,2,0,4,0,1,0,0"/>
   <wangtile tileid="204" wangid="0,2,0,1,0,4,0,0"/>
   <wangtile tileid="208" wangid="0,4,0,2,0,1,0,0"/>
   <wangtile tileid="209" wangid="0,4,0,1,0,2,0,0"/>
   <wangtile tileid="210" wangid="0,0,0,4,0,2,0,1"/>
   <wangtile tileid="214" wangid="0,0,0,2,0,4,0,1"/>
   <wangtile tileid="218" wangid="0,2,0,4,0,0,0,1"/>
   <wangtile tileid="219" wangid="0,2,0,0,0,4,0,1"/>
   <wangtile tileid="220" wangid="0,4,0,2,0,0,0,1"/>
   <wangtile tileid="221" wangid="0,4,0,0,0,2,0,1"/>
   <wangtile tileid="222" wangid="0,0,0,4,0,1,0,2"/>
   <wangtile tileid="226" wangid="0,0,0,1,0,4,0,2"/>
   <wangtile tileid="230" wangid="0,1,0,4,0,0,0,2"/>
   <wangtile tileid="231" wangid="0,1,0,0,0,4,0,2"/>
   <wangtile tileid="232" wangid="0,4,0,1,0,0,0,2"/>
   <wangtile tileid="233" wangid="0,4,0,0,0,1,0,2"/>
   <wangtile tileid="234" wangid="0,0,0,2,0,1,0,4"/>
   <wangtile tileid="235" wangid="0,0,0,1,0,2,0,4"/>
   <wangtile tileid="236" wangid="0,1,0,2,0,0,0,4"/>
   <wangtile tileid="237" wangid="0,1,0,0,0,2,0,4"/>
   <wangtile tileid="238" wangid="0,2,0,1,0,0,0,4"/>
   <wangtile tileid="239" wangid="0,2,0,0,0,1,0,4"/>
   <wangtile tileid="240" wangid="0,0,0,4,0,1,0,0"/>
   <wangtile tileid="244" wangid="0,0,0,1,0,4,0,0"/>
   <wangtile tileid="248" wangid="0,1,0,4,0,0,0,0"/>
   <wangtile tileid="252" wangid="0,1,0,4,0,1,0,0"/>
   <wangtile tileid="256" wangid="0,1,0,0,0,4,0,0"/>
   <wangtile tileid="260" wangid="0,1,0,1,0,4,0,0"/>
   <wangtile tileid="264" wangid="0,1,0,4,0,4,0,0"/>
   <wangtile tileid="268" wangid="0,4,0,1,0,0,0,0"/>
   <wangtile tileid="269" wangid="0,4,0,0,0,1,0,0"/>
   <wangtile tileid="270" wangid="0,4,0,1,0,1,0,0"/>
   <wangtile tileid="271" wangid="0,4,0,4,0,1,0,0"/>
   <wangtile tileid="272" wangid="0,4,0,1,0,4,0,0"/>
   <wangtile tileid="273" wangid="0,0,0,4,0,0,0,1"/>
   <wangtile tileid="277" wangid="0,0,0,4,0,1,0,1"/>
   <wangtile tileid="281" wangid="0,0,0,0,0,4,0,1"/>
   <wangtile tileid="285" wangid="0,0,0,1,0,4,0,1"/>
   <wangtile tileid="289" wangid="0,0,0,4,0,4,0,1"/>
   <wangtile tileid="293" wangid="0,1,0,4,0,0,0,1"/>
   <wangtile tileid="294" wangid="0,1,0,0,0,4,0,1"/>
   <wangtile tileid="295" wangid="0,4,0,0,0,0,0,1"/>
   <wangtile tileid="296" wangid="0,4,0,1,0,0,0,1"/>
   <wangtile tileid="297" wangid="0,4,0,4,0,0,0,1"/>
   <wangtile tileid="298" wangid="0,4,0,0,0,1,0,1"/>
   <wangtile tileid="299" wangid="0,4,0,0,0,4,0,1"/>
   <wangtile tileid="300" wangid="0,0,0,1,0,0,0,4"/>
   <wangtile tileid="301" wangid="0,0,0,0,0,1,0,4"/>
   <wangtile tileid="302" wangid="0,0,0,1,0,1,0,4"/>
   <wangtile tileid="303" wangid="0,0,0,4,0,1,0,4"/>
   <wangtile tileid="304" wangid="0,0,0,1,0,4,0,4"/>
   <wangtile tileid="305" wangid="0,1,0,0,0,0,0,4"/>
   <wangtile tileid="306" wangid="0,1,0,1,0,0,0,4"/>
   <wangtile tileid="307" wangid="0,1,0,4,0,0,0,4"/>
   <wangtile tileid="308" wangid="0,1,0,0,0,1,0,4"/>
   <wangtile tileid="309" wangid="0,1,0,0,0,4,0,4"/>
   <wangtile tileid="310" wangid="0,4,0,1,0,0,0,4"/>
   <wangtile tileid="311" wangid="0,4,0,0,0,1,0,4"/>
   <wangtile tileid="312" wangid="0,0,0,4,0,2,0,0"/>
   <wangtile tileid="316" wangid="0,0,0,2,0,4,0,0"/>
   <wangtile tileid="320" wangid="0,2,0,4,0,0,0,0"/>
   <wangtile tileid="324" wangid="0,2,0,4,0,2,0,0"/>
   <wangtile tileid="328" wangid="0,2,0,0,0,4,0,0"/>
   <wangtile tileid="332" wangid="0,2,0,2,0,4,0,0"/>
   <wangtile tileid="336" wangid="0,2,0,4,0,4,0,0"/>
   <wangtile tileid="340" wangid="0,4,0,2,0,0,0,0"/>
   <wangtile tileid="341" wangid="0,4,0,0,0,2,0,0"/>
   <wangtile tileid="342" wangid="0,4,0,2,0,2,0,0"/>
   <wangtile tileid="343" wangid="0,4,0,4,0,2,0,0"/>
   <wangtile tileid="344" wangid="0,4,0,2,0,4,0,0"/>
   <wangtile tileid="345" wangid="0,0,0,4,0,0,0,2"/>
   <wangtile tileid="349" wangid="0,0,0,4,0,2,0,2"/>
   <wangtile tileid="353" wangid="0,0,0,0,0,4,0,2"/>
   <wangtile tileid="357" wangid="0,0,0,2,0,4,0,2"/>
   <wangtile tileid="361" wangid="0,0,0,4,0,4,0,2"/>
   <wangtile tileid="365" wangid="0,2,0,4,0,0,0,2"/>
   <wangtile tileid="366" wangid="0,2,0,0,0,4,0,2"/>
   <wangtile tileid="367" wangid="0,4,0,0,0,0,0,2"/>
   <wangtile tileid="368" wangid="0,4,0,2,0,0,0,2"/>
   <wangtile tileid="369" wangid="0,4,0,4,0,0,0,2"/>
   <wangtile tileid="370" wangid="0,4,0,0,0,2,0,2"/>
   <wangtile tileid="371" wangid="0,4,0,0,0,4,0,2"/>
   <wangtile tileid="372" wangid="0,0,0,2,0,0,0,4"/>
   <wangtile tileid="373" wangid="0,0,0,0,0,2,0,4"/>
   <wangtile tileid="374" wangid="0,0,0,2,0,2,0,4"/>
   <wangtile tileid="375" wangid="0,0,0,4,0,2,0,4"/>
   <wangtile tileid="376" wangid="0,0,0,2,0,4,0,4"/>
   <wangtile tileid="377" wangid="0,2,0,0,0,0,0,4"/>
   <wangtile tileid="378" wangid="0,2,0,2,0,0,0,4"/>
   <wangtile tileid="379" wangid="0,2,0,4,0,0,0,4"/>
   <wangtile tileid="380" wangid="0,2,0,0,0,2,0,4"/>
   <wangtile tileid="381" wangid="0,2,0,0,0,4,0,4"/>
   <wangtile tileid="382" wangid="0,4,0,2,0,0,0,4"/>
   <wangtile tileid="383" wangid="0,4,0,0,0,2,0,4"/>
   <wangtile tileid="384" wangid="0,0,0,4,0,0,0,0"/>
   <wangtile tileid="388" wangid="0,0,0,0,0,4,0,0"/>
   <wangtile tileid="392" wangid="0,0,0,4,0,4,0,0"/>
   <wangtile tileid="396" wangid="0,4,0,0,0,0,0,0"/>
   <wangtile tileid="397" wangid="0,4,0,4,0,0,0,0"/>
   <wangtile tileid="398" wangid="0,4,0,0,0,4,0,0"/>
   <wangtile tileid="399" wangid="0,4,0,4,0,4,0,0"/>
   <wangtile tileid="400" wangid="0,0,0,0,0,0,0,4"/>
   <wangtile tileid="401" wangid="0,0,0,4,0,0,0,4"/>
   <wangtile tileid="402" wangid="0,0,0,0,0,4,0,4"/>
   <wangtile tileid="403" wangid="0,0,0,4,0,4,0,4"/>
   <wangtile tileid="404" wangid="0,4,0,0,0,0,0,4"/>
   <wangtile tileid="405" wangid="0,4,0,4,0,0,0,4"/>
   <wangtile tileid="406" wangid="0,4,0,0,0,4,0,4"/>
   <wangtile tileid="407" wangid="0,1,0,4,0,2,0,1"/>
   <wangtile tileid="408" wangid="0,1,0,2,0,4,0,1"/>
   <wangtile tileid="409" wangid="0,2,0,4,0,1,0,1"/>
   <wangtile tileid="410" wangid="0,2,0,4,0,2,0,1"/>
   <wangtile tileid="411" wangid="0,2,0,1,0,4,0,1"/>
   <wangtile tileid="412" wangid="0,2,0,2,0,4,0,1"/>
   <wangtile tileid="413" wangid="0,2,0,4,0,4,0,1"/>
   <wangtile tileid="414" wangid="0,4,0,2,0,1,0,1"/>
   <wangtile tileid="415" wangid="0,4,0,1,0,2,0,1"/>
   <wangtile tileid="416" wangid="0,4,0,2,0,2,0,1"/>
   <wangtile tileid="417" wangid="0,4,0,4,0,2,0,1"/>
   <wangtile tileid="418" wangid="0,4,0,2,0,4,0,1"/>
   <wangtile tileid="419" wangid="0,1,0,4,0,1,0,2"/>
   <wangtile tileid="420" wangid="0,1,0,4,0,2,0,2"/>
   <wangtile tileid="421" wangid="0,1,0,1,0,4,0,2"/>
   <wangtile tileid="422" wangid="0,1,0,2,0,4,0,2"/>
   <wangtile tileid="423" wangid="0,1,0,4,0,4,0,2"/>
   <wangtile tileid="424" wangid="0,2,0,4,0,1,0,2"/>
   <wangtile tileid="425" wangid="0,2,0,1,0,4,0,2"/>
   <wangtile tileid="426" wangid="0,4,0,1,0,1,0,2"/>
   <wangtile tileid="427" wangid="0,4,0,2,0,1,0,2"/>
   <wangtile tileid="428" wangid="0,4,0,4,0,1,0,2"/>
   <wangtile tileid="429" wangid="0,4,0,1,0,2,0,2"/>
   <wangtile tileid="430" wangid="0,4,0,1,0,4,0,2"/>
   <wangtile tileid="431" wangid="0,1,0,2,0,1,0,4"/>
   <wangtile tileid="432" wangid="0,1,0,1,0,2,0,4"/>
   <wangtile tileid="433" wangid="0,1,0,2,0,2,0,4"/>
   <wangtile tileid="434" wangid="0,1,0,4,0,2,0,4"/>
   <wangtile tileid="435" wangid="0,1,0,2,0,4,0,4"/>
   <wangtile tileid="436" wangid="0,2,0,1,0,1,0,4"/>
   <wangtile tileid="437" wangid="0,2,0,2,0,1,0,4"/>
   <wangtile tileid="438" wangid="0,2,0,4,0,1,0,4"/>
   <wangtile tileid="439" wangid="0,2,0,1,0,2,0,4"/>
   <wangtile tileid="440" wangid="0,2,0,1,0,4,0,4"/>
   <wangtile tileid="441" wangid="0,4,0,2,0,1,0,4"/>
   <wangtile tileid="442" wangid="0,4,0,1,0,2,0,4"/>
   <wangtile tileid="443" wangid="0,1,0,4,0,1,0,1"/>
   <wangtile tileid="444" wangid="0,1,0,1,0,4,0,1"/>
   <wangtile tileid="445" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="446" wangid="0,4,0,1,0,1,0,1"/>
   <wangtile tileid="447" wangid="0,4,0,4,0,1,0,1"/>
   <wangtile tileid="448" wangid="0,4,0,1,0,4,0,1"/>
   <wangtile tileid="449" wangid="0,4,0,4,0,4,0,1"/>
   <wangtile tileid="450" wangid="0,1,0,1,0,1,0,4"/>
   <wangtile tileid="451" wangid="0,1,0,4,0,1,0,4"/>
   <wangtile tileid="452" wangid="0,1,0,1,0,4,0,4"/>
   <wangtile tileid="453" wangid="0,1,0,4,0,4,0,4"/>
   <wangtile tileid="454" wangid="0,4,0,1,0,1,0,4"/>
   <wangtile tileid="455" wangid="0,4,0,4,0,1,0,4"/>
   <wangtile tileid="456" wangid="0,4,0,1,0,4,0,4"/>
   <wangtile tileid="457" wangid="0,2,0,4,0,2,0,2"/>
   <wangtile tileid="458" wangid="0,2,0,2,0,4,0,2"/>
   <wangtile tileid="459" wangid="0,2,0,4,0,4,0,2"/>
   <wangtile tileid="460" wangid="0,4,0,2,0,2,0,2"/>
   <wangtile tileid="461" wangid="0,4,0,4,0,2,0,2"/>
   <wangtile tileid="462" wangid="0,4,0,2,0,4,0,2"/>
   <wangtile tileid="463" wangid="0,4,0,4,0,4,0,2"/>
   <wangtile tileid="464" wangid="0,2,0,2,0,2,0,4"/>
   <wangtile tileid="465" wangid="0,2,0,4,0,2,0,4"/>
   <wangtile tileid="466" wangid="0,2,0,2,0,4,0,4"/>
   <wangtile tileid="467" wangid="0,2,0,4,0,4,0,4"/>
   <wangtile tileid="468" wangid="0,4,0,2,0,2,0,4"/>
   <wangtile tileid="469" wangid="0,4,0,4,0,2,0,4"/>
   <wangtile tileid="470" wangid="0,4,0,2,0,4,0,4"/>
  </wangset>
 </wangsets>
</tileset>
