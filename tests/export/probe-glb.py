"""Imports a GLB into Blender, and prints the heights and the colour that lie at some places."""
import json
import sys

import bpy
import numpy
from mathutils import Vector
from mathutils.geometry import barycentric_transform

numpy.bool = bool  # Blender 3.4's importer needs a name that NumPy 1.24 dropped
file, places = sys.argv[-2:]
bpy.ops.import_scene.gltf(filepath=file)
image = next(each for each in bpy.data.images if each.packed_file)


def hit(name, place):
    return bpy.data.objects[name].ray_cast(Vector((*place, 9000)), Vector((0, 0, -1)))


def probe(place):
    _, point, _, face = hit("terrain", place)
    mesh = bpy.data.objects["terrain"].data
    corners = [mesh.vertices[i].co for i in mesh.polygons[face].vertices]
    uvs = [mesh.uv_layers[0].data[i].uv.to_3d() for i in mesh.polygons[face].loop_indices]
    uv = barycentric_transform(point, *corners, *uvs)
    texel = 4 * (int(uv.y * image.size[1]) * image.size[0] + int(uv.x * image.size[0]))
    wet, surface, _, _ = hit("water", place)
    colour = image.pixels[texel : texel + 3]
    return {"terrain": point.z, "water": surface.z if wet else None, "colour": colour}


print(json.dumps([probe(place) for place in json.loads(places)]))
