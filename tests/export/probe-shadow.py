"""Lights a floor in Blender by a panorama alone, and measures the shadow of a disc 1 m above it."""
import json
import math
import os
import sys

import bpy
import numpy

PIXELS = 160
WIDTH = 5.0  # metres of floor that the camera sees
RADIUS = 0.5  # of the disc


def render_floor(panorama: str) -> numpy.ndarray:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.world = bpy.data.worlds.new("sky")
    scene.world.use_nodes = True
    tree = scene.world.node_tree
    texture = tree.nodes.new("ShaderNodeTexEnvironment")
    texture.image = bpy.data.images.load(os.path.abspath(panorama))
    tree.links.new(texture.outputs["Color"], tree.nodes["Background"].inputs["Color"])

    bpy.ops.mesh.primitive_plane_add(size=2 * WIDTH)
    bpy.ops.mesh.primitive_circle_add(radius=RADIUS, fill_type="NGON", location=(0, 0, 1))
    bpy.ops.object.camera_add(location=(0, 0, 0.5))  # under the disc, and looking down
    scene.camera = bpy.context.object
    scene.camera.data.type = "ORTHO"
    scene.camera.data.ortho_scale = WIDTH

    scene.render.engine = "CYCLES"
    scene.cycles.samples = 32
    scene.cycles.use_denoising = False
    scene.render.resolution_x = scene.render.resolution_y = PIXELS
    scene.render.image_settings.file_format = "OPEN_EXR"
    scene.render.filepath = os.path.abspath("floor.exr")
    bpy.ops.render.render(write_still=True)
    pixels = numpy.array(bpy.data.images.load(scene.render.filepath).pixels)
    return pixels.reshape(PIXELS, PIXELS, 4)[:, :, 1]


def measure(floor: numpy.ndarray) -> dict[str, float]:
    """The penumbra is the width, in metres, over which the light rises from 30% to 70%."""
    lit, shade = float(numpy.median(floor)), float(numpy.percentile(floor, 1))
    share = (floor - shade) / (lit - shade)
    cell = WIDTH / PIXELS
    north, east = (numpy.argwhere(share < 0.3).mean(axis=0) + 0.5) * cell - WIDTH / 2
    blurred_area = ((share > 0.3) & (share < 0.7)).sum() * cell**2
    return {
        "lit": lit,
        "shade": shade,
        "penumbra": blurred_area / (2 * math.pi * RADIUS),
        "bearing": math.degrees(math.atan2(east, north)) % 360,
        "distance": math.hypot(east, north),
    }


print(json.dumps(measure(render_floor(sys.argv[-1]))))
