# Loads the level of docs/godot.md, and prints as JSON how it compares with the files themselves.
extends SceneTree

const STRIDE := 16  # samples between the places that are tried


func exported(map: String) -> Image:
	var image := Image.new()
	image.load_exr_from_buffer(FileAccess.get_file_as_bytes("res://level_%s.exr" % map))
	return image


# A picture from above with no lighting, and one pixel to each sample.
func from_above(notes: Dictionary) -> SubViewport:
	var viewport := SubViewport.new()
	viewport.size = Vector2i(notes.size[0], notes.size[1])
	viewport.debug_draw = Viewport.DEBUG_DRAW_UNSHADED
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var camera := Camera3D.new()
	camera.set_orthogonal(notes.size[1] * notes.cellMetres[1], 1.0, 10000.0)
	camera.position.y = notes.rangeMetres[1] + 100.0
	camera.rotation.x = -PI / 2.0
	viewport.add_child(camera)
	root.add_child(viewport)
	return viewport


func _initialize() -> void:
	var notes: Dictionary = load("res://level.json").data
	var level: Node3D = load("res://level.gd").new()
	root.add_child(level)
	var viewport := from_above(notes)
	await physics_frame
	await physics_frame
	var groups := level.find_children("", "MultiMeshInstance3D", false, false)
	for group: Node3D in groups:
		group.hide()
	await RenderingServer.frame_post_draw
	var picture := viewport.get_texture().get_image()
	picture.save_png("res://level.png")

	var heights := exported("height")
	var water := exported("water")
	var albedo := exported("albedo-linear")
	var space := level.get_world_3d().direct_space_state
	var found := {"rays": 0, "worstCollisionMetres": 0.0, "colourError": 0.0, "waterPlaces": 0}
	var dry := 0
	for row: int in range(1, heights.get_height() - 1):
		for column: int in range(1, heights.get_width() - 1):
			var shown := picture.get_pixel(column, row)
			var depth := water.get_pixel(column, row).r
			if depth > 1.0 and shown.b > 1.5 * shown.r:
				found.waterPlaces += 1
			if depth == 0.0:
				found.colourError += absf(shown.g - albedo.get_pixel(column, row).linear_to_srgb().g)
				dry += 1
			if row % STRIDE != 0 or column % STRIDE != 0:
				continue
			# A ray that passed exactly through a vertex could slip between its triangles.
			var offset := Vector2(column, row) - Vector2(heights.get_size() - Vector2i.ONE) / 2.0
			var place: Vector2 = offset * notes.cellMetres[0] + Vector2(0.002, 0.001)
			var ray := PhysicsRayQueryParameters3D.create(
				Vector3(place.x, notes.rangeMetres[1], place.y),
				Vector3(place.x, notes.rangeMetres[0], place.y)
			)
			var error: float = space.intersect_ray(ray).position.y - heights.get_pixel(column, row).r
			found.worstCollisionMetres = maxf(found.worstCollisionMetres, absf(error))
			found.rays += 1
	found.colourError /= dry
	found.instances = 0
	found.worstFootMetres = 0.0
	found.meanFootMetres = 0.0
	for group: MultiMeshInstance3D in groups:
		for index: int in group.multimesh.instance_count:
			var placed := group.multimesh.get_instance_transform(index)
			var foot := placed.origin - 0.4 * placed.basis.y
			var ray := PhysicsRayQueryParameters3D.create(foot + Vector3.UP * 9, foot - Vector3.UP * 9)
			var hit: Vector3 = space.intersect_ray(ray).get("position", Vector3.INF)
			found.worstFootMetres = maxf(found.worstFootMetres, hit.distance_to(foot))
			found.meanFootMetres += hit.distance_to(foot)
			found.instances += 1
	found.meanFootMetres /= found.instances
	var splat: Image = load("res://level_splat.exr").get_image()
	found.splatIsWhole = splat.get_data() == exported("splat").get_data()
	print(JSON.stringify(found))
	quit()
