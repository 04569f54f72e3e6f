#!/usr/bin/python3
"""Paints the bundled tilesets, base/art/tiles/VIEW.png and base/maps/VIEW.tsx.

Needs python3-numpy, python3-pil and rsvg-convert. Maps refer to tiles by number, so add new tiles
after the others.
"""

import io
import itertools
import subprocess
import xml.etree.ElementTree as xml
from pathlib import Path

import numpy as np
from PIL import Image

HERE = Path(__file__).parent
TILE = 32
SIZE = 3 * TILE  # Tiles are painted large and scaled down, which smooths their edges.
COLUMNS = 16
FRAMES = 4
FRAME_MILLISECONDS = 320
TURN = 2 * np.pi

Y, X = (np.mgrid[:SIZE, :SIZE] + 0.5) / SIZE
# Corners are always listed top left, top right, bottom left, bottom right.
WEIGHTS = [(1 - X) * (1 - Y), X * (1 - Y), (1 - X) * Y, X * Y]
INTERIOR = np.clip(4 * np.minimum(np.minimum(X, 1 - X), np.minimum(Y, 1 - Y)), 0, 1)


def generate_noise(seed, waves, variant=0):
    """Smooth noise within about -1 to 1 that repeats each tile. Variants share its edges."""
    random = np.random.RandomState(seed)
    total = sum(
        np.sin(TURN * (across * X + down * Y + random.rand()))
        for across, down in random.randint(-waves, waves + 1, (12, 2))
        if across or down
    )
    if variant:
        return total / 5 * (1 - INTERIOR) + generate_noise(seed + 100 * variant, waves) * INTERIOR
    return total / 5


def interpolate_corners(chosen):
    """1 at the chosen corners and 0 at the others, so that neighbours agree along an edge."""
    return sum(weight * corner for weight, corner in zip(WEIGHTS, chosen))


def scatter_points(seed, count):
    """Yields each pixel's offsets from `count` random points clear of the tile's edges."""
    for x, y in np.random.RandomState(seed).uniform(0.16, 0.84, (count, 2)):
        yield X - x, Y - y


def paint(tile, mask, colour, opacity=1.0):
    layer = Image.new("RGBA", tile.size, colour)
    layer.putalpha(Image.fromarray((np.clip(mask * opacity, 0, 1) * 255).astype(np.uint8)))
    tile.alpha_composite(layer)


def create_blank_image():
    return Image.new("RGBA", (SIZE, SIZE))


class Tileset:
    """A sheet that starts with the props of VIEW-props.svg, and its one corner Wang set."""

    def __init__(self, view, terrains, prop_rules):
        self.view = view
        self.terrains = terrains
        self.images = []
        self.tiles = []
        self.wang_tiles = []
        command = ["rsvg-convert", "--zoom", str(SIZE // TILE), HERE / f"{view}-props.svg"]
        props = Image.open(io.BytesIO(subprocess.check_output(command)))
        for y, x in itertools.product(range(0, props.height, SIZE), range(0, props.width, SIZE)):
            tile_image = props.crop((x, y, x + SIZE, y + SIZE))
            self.add([tile_image], prop_rules.get(len(self.images), {}))

    def add(self, frames, rules, corners=None, probability=1):
        first = len(self.images)
        self.images += frames
        # Any frame can be stamped from the palette, so each has the rules.
        for number in range(first, len(self.images)):
            tile = xml.Element("tile", id=str(number))
            if number == first and probability != 1:
                tile.set("probability", str(probability))
            if rules:
                properties = xml.SubElement(tile, "properties")
                for name, value in sorted(rules.items()):
                    kind = {} if isinstance(value, str) else {"type": type(value).__name__}
                    xml.SubElement(properties, "property", name=name, **kind, value=str(value).lower())
            if number == first and len(frames) > 1:
                animation = xml.SubElement(tile, "animation")
                for frame in range(first, len(self.images)):
                    format_attributes(animation, "frame", tileid=frame, duration=FRAME_MILLISECONDS)
            if len(tile):
                self.tiles.append(tile)
        if corners:
            self.wang_tiles.append((first, "0,{1},0,{3},0,{2},0,{0}".format(*corners)))

    def save(self):
        rows = -(-len(self.images) // COLUMNS)
        sheet = Image.new("RGBA", (COLUMNS * TILE, rows * TILE))
        for index, tile_image in enumerate(self.images):
            sheet.paste(tile_image.reduce(SIZE // TILE), (index % COLUMNS * TILE, index // COLUMNS * TILE))
        source = f"../art/tiles/{self.view}.png"
        maps = HERE.parent / "base" / "maps"
        sheet.save(maps / source, optimize=True)

        root = xml.Element("tileset", version="1.8", name=self.view, tilewidth=str(TILE),
                           tileheight=str(TILE), tilecount=str(rows * COLUMNS), columns=str(COLUMNS))
        format_attributes(root, "image", source=source, width=sheet.width, height=sheet.height)
        root.extend(self.tiles)
        wang_set = format_attributes(xml.SubElement(root, "wangsets"), "wangset", name="Terrain",
                              type="corner", tile=-1)
        for name, colour, _ in self.terrains.values():
            format_attributes(wang_set, "wangcolor", name=name, color=colour, tile=-1, probability=1)
        for tile, wang_id in self.wang_tiles:
            format_attributes(wang_set, "wangtile", tileid=tile, wangid=wang_id)
        xml.indent(root, " ")
        text = xml.tostring(root, "unicode").replace(" />", "/>")
        (maps / f"{self.view}.tsx").write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n')


def format_attributes(parent, tag, **values):
    return xml.SubElement(parent, tag, {name: str(value) for name, value in values.items()})


def list_corner_mixes(*terrains):
    return set(itertools.product(terrains, repeat=4))


def paint_ripples(tile, mask, frame, variant, count):
    """Small crests that swell and fade out of step with each other."""
    for index, (dx, dy) in enumerate(scatter_points(40 + variant, count)):
        swell = (1 + np.sin(TURN * (frame / FRAMES + index * 0.4 + variant * 0.27))) / 2
        crest = (abs(dy + 0.02 * np.cos(dx * 30)) < 0.016) & (abs(dx) < 0.07 + 0.08 * swell)
        paint(tile, mask & crest, "#e6fbff", 0.06 + 0.26 * swell)


# The top view

OCEAN, SEA, SHALLOWS, SURF, SAND, GRASS, FOREST, CRAG = range(1, 9)
TOP_TERRAINS = {
    OCEAN: ("ocean", "#1f4f7c", {"water": 4}),
    SEA: ("sea", "#2a6c9a", {"water": 3}),
    SHALLOWS: ("shallows", "#3c94b2", {"water": 2}),
    SURF: ("surf", "#6cc2c4", {"water": 1}),
    SAND: ("sand", "#e6d29c", {}),
    GRASS: ("grass", "#82b054", {}),
    FOREST: ("forest", "#55883f", {"cost": 2.0}),
    CRAG: ("rock", "#85807c", {"solid": True}),
}
OAK, PINE, PEAK = range(3)
SOLID = {"solid": True}
TOP_PROP_RULES = {
    OAK: {"cost": 2.0}, PINE: {"cost": 2.0}, PEAK: SOLID, 5: SOLID, 6: SOLID, 7: SOLID,
    8: {"cost": 1.5}, 9: {"water": 0}, 10: {"water": 0}, 11: SOLID, 12: {"cost": 1.0},
    13: {"cost": 3.0}, 16: {"cost": 4.0, "effect": "brambles"}, 17: {"effect": "spring"},
    18: {"effect": "signpost"}, 19: {"effect": "stone-ring"},
}


def paint_stand(tile, chosen, corner_prop, middle_prop, variant):
    """Trees or peaks on the chosen corners, with one more amid three or four of them."""
    shift = np.random.RandomState(variant).randint(-SIZE // 14, SIZE // 14, 2)
    places = [(x * SIZE - SIZE // 2, y * SIZE - SIZE // 2, corner_prop)
              for (y, x), corner in zip(itertools.product((0, 1), repeat=2), chosen) if corner]
    if sum(chosen) >= 3:
        places.append((*shift, middle_prop))
    for x, y, prop in sorted(places, key=lambda place: place[1]):
        tile.alpha_composite(prop.crop((-x, -y, SIZE - x, SIZE - y)))


def paint_top(corners, variant, frame, props):
    tile = create_blank_image()
    for terrain in sorted(set(corners)):
        field = interpolate_corners([corner >= terrain for corner in corners]) - 0.5 + 0.07 * generate_noise(terrain, 2)
        if terrain == min(corners):
            field = np.ones_like(X)
        inside = field > 0
        colour = TOP_TERRAINS[terrain][1]
        if terrain <= SURF:
            paint(tile, 0.5 + field * 5, colour)
            continue
        if terrain == SAND:
            tide = 0.13 + 0.06 * np.sin(TURN * frame / FRAMES + 2 * generate_noise(20, 1))
            paint(tile, field > -tide, "#d8f4ec", 0.45)
            paint(tile, abs(field + tide) < 0.025, "#ffffff", 0.8)
        else:
            paint(tile, field > -0.05, "#3c5028", 0.3)
        paint(tile, inside, colour)
        paint(tile, inside * generate_noise(30, 3, variant), "#fff8c8", 0.08)
        if terrain == SAND:
            paint(tile, inside * (1 - field * 6), "#b89c68", 0.7)
        for dx, dy in scatter_points(terrain + 10 * variant, 3):
            tuft = (abs(dy + 1.6 * abs(dx)) < 0.035) & (abs(dx) < 0.05)
            paint(tile, inside & (tuft if terrain == GRASS else np.hypot(dx, dy) < 0.02), "#304818", 0.25)
    if max(corners) <= SURF:
        paint_ripples(tile, X > 0, frame, variant, variant % 3)
    paint_stand(tile, [corner == FOREST for corner in corners], props[OAK], props[variant % 2], variant)
    paint_stand(tile, [corner == CRAG for corner in corners], props[PEAK], props[PEAK], variant)
    return tile


def make_top():
    tileset = Tileset("top", TOP_TERRAINS, TOP_PROP_RULES)
    required = list_corner_mixes(GRASS, FOREST, CRAG)
    for low in range(OCEAN, CRAG):
        required |= list_corner_mixes(low, low + 1)
    for middle in range(SEA, CRAG):
        for low, high in itertools.permutations((middle - 1, middle + 1)):
            required |= {(low, middle, middle, high), (middle, low, high, middle)}
    for corners in sorted(required, key=lambda corners: (len(set(corners)) > 1, sorted(set(corners)), corners)):
        # A mixed tile follows the rules of the terrain that covers most of it, the higher in a tie.
        rules = TOP_TERRAINS[sorted(corners)[2]][2]
        for variant in range(6 if len(set(corners)) == 1 else 1):
            moves = (max(corners) <= SURF and variant % 3) or min(corners) <= SURF < max(corners)
            frames = [paint_top(corners, variant, frame, tileset.images)
                      for frame in range(FRAMES if moves else 1)]
            tileset.add(frames, rules, corners)
    tileset.save()


# The side view

SKY, ROCK, EARTH, FLOATING, WATER = range(5)
SIDE_TERRAINS = {
    ROCK: ("rock", "#6b6668", SOLID),
    EARTH: ("earth", "#84603e", SOLID),
    FLOATING: ("floating", "#7d7484", {"solid": True, "floating": True}),
    WATER: ("water", "#2f76a0", {"water": 3}),
}
SIDE_PROP_RULES = {12: SOLID, 13: {"solid": True, "water": 0}}
DEPTH_COLOURS = ["#62b4c4", "#4494b4", "#2f76a0", "#245c88"]


def get_depth_below_surface(chosen):
    """Ground fills every tile that it touches, as the rules do, but a lone corner makes a slope."""
    field = interpolate_corners(chosen)
    if sum(chosen) == 1:
        field = field - 0.8 * WEIGHTS[3 - chosen.index(True)]
    if sum(chosen) == 3:
        field = field + 0.8 * WEIGHTS[3 - chosen.index(False)] * (1 - field)
    return field


def paint_stone(tile, mask, colour, variant, pebbles):
    paint(tile, mask, colour)
    paint(tile, mask * generate_noise(50, 3, variant), "#ffe8c0", 0.05)
    paint(tile, mask * (generate_noise(51, 4, variant) > 0.6), "#20140c", 0.08)
    for index, (dx, dy) in enumerate(scatter_points(60 + variant, pebbles)):
        radius = 0.05 + 0.025 * ((index + variant) % 3)
        paint(tile, mask & (np.hypot(dx * 0.7, dy - 0.025) < radius), "#20140c", 0.25)
        paint(tile, mask & (np.hypot(dx * 0.7, dy) < radius), "#c8b8a4", 0.3)


def paint_side_water(tile, corners, frame, variant):
    # Water runs level behind the bank that holds it.
    wet = [WATER in corners[:2]] * 2 + [WATER in corners] * 2
    field = interpolate_corners(wet) - 0.1 - 0.045 * np.sin(TURN * (X + frame / FRAMES))
    paint(tile, field > 0, DEPTH_COLOURS[2])
    if not wet[0]:
        paint(tile, (field > 0) * (1 - Y), DEPTH_COLOURS[0])
        paint(tile, (field > 0) & (field < 0.06), "#eefcff", 0.85)
    paint_ripples(tile, field > 0.2, frame, variant, variant % 3)


def paint_side(corners, variant, frame):
    tile = create_blank_image()
    if WATER in corners:
        paint_side_water(tile, corners, frame, variant)
    ground = [corner not in (SKY, WATER) for corner in corners]
    if not any(ground):
        return tile
    depth = get_depth_below_surface(ground)
    inside = depth > 0.015 + 0.015 * generate_noise(70, 3)
    paint_stone(tile, inside, SIDE_TERRAINS[max(set(corners) - {WATER})][1], variant, variant % 3)
    if ROCK in corners and EARTH in corners:
        share = interpolate_corners([corner == ROCK for corner in corners]) / interpolate_corners(ground) + 0.12 * generate_noise(71, 2)
        paint(tile, inside & (share > 0.44), "#20140c", 0.25)
        paint_stone(tile, inside & (share > 0.5), SIDE_TERRAINS[ROCK][1], variant, 0)
    if FLOATING in corners:
        for dx, dy in scatter_points(80 + variant, 2 * (variant == 3)):
            paint(tile, (depth > 0.4) & (abs(dx) * 1.8 + abs(dy + dx / 2) < 0.13), "#8ff0e0", 0.9)
    paint(tile, inside * (1 - depth * 2.5), "#20140c", 0.4)
    upward = inside & (np.gradient(depth, axis=0) > 1e-4)
    turf = depth - 0.05 * np.sin(TURN * 3 * X) - 0.04 * generate_noise(72, 3)
    if WATER in corners:
        paint(tile, upward & (turf < 0.3), "#c8b482")
    elif EARTH in corners or FLOATING in corners:
        paint(tile, upward & (turf < 0.44), "#20140c", 0.25)
        paint(tile, upward & (turf < 0.35), "#5a9440")
        paint(tile, upward & (depth < 0.15), "#8cc058")
    else:
        paint(tile, upward & (turf < 0.18), "#b0aaa2")
    return tile


def get_side_rules(corners):
    ground = set(corners) - {SKY, WATER}
    if ground:
        return SIDE_TERRAINS[max(ground)][2]
    return {"water": 3 if WATER in corners[:2] else 2}


def make_side():
    tileset = Tileset("side", SIDE_TERRAINS, SIDE_PROP_RULES)
    for depth, colour in enumerate(DEPTH_COLOURS, 1):
        frames = [Image.new("RGBA", (SIZE, SIZE), colour) for _ in range(FRAMES)]
        for frame, tile in enumerate(frames):
            paint_ripples(tile, X > 0, frame, depth, 1)
        tileset.add(frames, {"water": depth})
    required = (list_corner_mixes(SKY, ROCK, EARTH, WATER) | list_corner_mixes(SKY, FLOATING)) - list_corner_mixes(SKY)
    for corners in sorted(required, key=lambda corners: (len(set(corners)) > 1, WATER in corners, sorted(set(corners)), corners)):
        has_surface = SKY in corners[:2] and WATER in corners[2:] and WATER not in corners[:2]
        for variant in range(6 if len(set(corners)) == 1 else 1):
            moves = has_surface or (set(corners) == {WATER} and variant % 3)
            frames = [paint_side(corners, variant, frame) for frame in range(FRAMES if moves else 1)]
            tileset.add(frames, get_side_rules(corners), corners)
    tileset.save()


if __name__ == "__main__":
    make_top()
    make_side()
