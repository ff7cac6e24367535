# Draws each shader that is named after `--` into NAME.png: `draw.gd -- WIDTH HEIGHT NAME...`.
extends SceneTree


func _initialize() -> void:
	Engine.time_scale = 0.0  # holds the shaders' TIME at 0
	var words: PackedStringArray = OS.get_cmdline_user_args()
	var viewport := SubViewport.new()
	viewport.size = Vector2i(int(words[0]), int(words[1]))
	var item := ColorRect.new()
	item.size = viewport.size
	viewport.add_child(item)
	root.add_child(viewport)
	for stem: String in words.slice(2):
		var material := ShaderMaterial.new()
		material.shader = load("res://%s.gdshader" % stem)
		item.material = material
		await process_frame
		viewport.render_target_update_mode = SubViewport.UPDATE_ONCE
		await RenderingServer.frame_post_draw
		viewport.get_texture().get_image().save_png("res://%s.png" % stem)
	quit()
