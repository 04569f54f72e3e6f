#!/usr/bin/python3
"""Times saving, drawing and opening large maps, against Tiled: compare-tiled.py BALLONET-CLI BALLONET

Each value is the median of five runs. Tiled's runs alternate with Ballonet's.
"""
import base64
import os
import statistics
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

import numpy
from PIL import Image, ImageGrab

RUN_COUNT = 5
# Every pixel of every tile has this much green, which tells a drawn map from the rest of a window.
GREEN = 7


def write_map(path, side, encoding, orientation="orthogonal"):
    """Three layers, filled 100%, 40% and 10%, of runs of up to 8 like tiles."""
    random = numpy.random.default_rng(side)
    colours = random.integers(60, 230, (16, 16, 3)).repeat(16, 0).repeat(16, 1)
    colours += numpy.fromfunction(lambda y, x, _: (x * 7 + y * 13) % 5 * 6, colours.shape, dtype=int)
    colours[..., 1] = GREEN
    Image.fromarray(colours.astype("uint8")).convert("RGBA").save(path.with_name("tiles.png"))
    size = f'width="{side}" height="{side}"'
    with path.open("w") as out:
        out.write(f'<map version="1.8" orientation="{orientation}" {size} tilewidth="16" tileheight="16">\n'
                  '<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="256" columns="16">'
                  '<image source="tiles.png" width="256" height="256"/></tileset>\n')
        for filled in 1, 0.4, 0.1:
            runs = random.integers(1, 257, side * side) * (random.random(side * side) < filled)
            cells = runs.repeat(random.integers(1, 9, side * side))[: side * side].astype("<u4")
            if encoding == "csv":
                rows = (",".join(map(str, row)) for row in cells.reshape(side, side).tolist())
                data = '<data encoding="csv">\n' + ",\n".join(rows)
            else:
                data = '<data encoding="base64" compression="zlib">' + base64.b64encode(zlib.compress(cells)).decode()
            out.write(f'<layer name="tiles" {size}>{data}\n</data></layer>\n')
        out.write("</map>\n")


def measure_command(command):
    """Returns seconds and peak MiB. GNU time starts the command, as a child of ours would count our memory."""
    start = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, text=True, check=True,
                          env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
    return time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024


def is_map_visible():
    screen = numpy.asarray(ImageGrab.grab(xdisplay=os.environ["DISPLAY"]))[::8, ::8]
    return ((screen[..., 1] == GREEN) & (screen[..., 0] >= 60)).sum() > 100


def measure_startup(command):
    """Returns seconds until the map is on the screen, and peak MiB by then."""
    while is_map_visible():
        time.sleep(0.05)
    with tempfile.TemporaryDirectory() as home:
        directories = {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "STATE")}
        # Tiled would else ask its web site for news and updates.
        Path(home, "mapeditor.org").mkdir()
        Path(home, "mapeditor.org", "tiled.conf").write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
        start = time.perf_counter()
        editor = subprocess.Popen(command, env={**os.environ, **directories}, stderr=subprocess.DEVNULL)
        try:
            while not is_map_visible():
                if editor.poll() is not None or time.perf_counter() > start + 60:
                    sys.exit(f"{command[0]} did not show the map")
                time.sleep(0.02)
            seconds = time.perf_counter() - start
            status = Path(f"/proc/{editor.pid}/status").read_text()
            return seconds, int(status.split("VmHWM:")[1].split()[0]) / 1024
        finally:
            editor.kill()
            editor.wait()


def compare_programs(title, measure, ours, theirs, outputs=(), target=None):
    runs = [(*measure(ours), *measure(theirs)) for _ in range(RUN_COUNT)]
    seconds, memory, tiled_seconds, tiled_memory = map(statistics.median, zip(*runs))
    line = (f"{title}: {seconds:.2f} s and {memory:.0f} MiB; Tiled {tiled_seconds:.2f} s and {tiled_memory:.0f} MiB; "
            f"{tiled_seconds / seconds:.1f} times as fast, in {memory / tiled_memory:.0%} of the memory")
    if outputs:
        line += f"; file {os.path.getsize(outputs[0]) / os.path.getsize(outputs[1]):.0%} of Tiled's"
    print(line + (f" (target: {target})" if target else ""), flush=True)


def main(cli, editor):
    for side, encoding, target in ((32, "csv", None), (1024, "zlib", None),
                                   (2048, "zlib", "2.5 times, file 110%"), (2048, "csv", "4 times, memory 50%")):
        name = f"{side}-{encoding}.tmx"
        write_map(Path(name), side, encoding)
        compare_programs(f"Open and save {side}x{side}, {encoding}", measure_command, [cli, "convert", name, "ours.tmx"],
                ["tiled", "--export-map", "tmx", name, "theirs.tmx"], ("ours.tmx", "theirs.tmx"), target)
    for side, orientation, target in ((32, "orthogonal", None), (256, "isometric", None),
                                      (256, "orthogonal", "2.5 times, file 125%")):
        write_map(Path("drawn.tmx"), side, "csv", orientation)
        compare_programs(f"Render {side}x{side}, {orientation}", measure_command, [cli, "render", "drawn.tmx", "-o", "ours.png"],
                ["tmxrasterizer", "drawn.tmx", "theirs.png"], ("ours.png", "theirs.png"), target)

    server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-noreset"], stdout=subprocess.PIPE)
    try:
        os.environ.update(DISPLAY=f":{int(server.stdout.readline())}", GDK_BACKEND="x11", QT_QPA_PLATFORM="xcb")
        for side, target in (32, None), (2048, "2 times, less memory"):
            name = f"{side}-csv.tmx"
            compare_programs(f"Start to a drawn {side}x{side} map", measure_startup, [editor, name],
                    ["tiled", "--new-instance", name], target=target)
    finally:
        server.terminate()


if __name__ == "__main__":
    programs = [os.path.abspath(path) for path in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as directory:
        os.chdir(directory)
        main(*programs)
