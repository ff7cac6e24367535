# Has Godot parse each shader that is named after `--`, and prints the names of those that it takes.
extends SceneTree


func _initialize() -> void:
	for stem: String in OS.get_cmdline_user_args():
		# Only a shader that parses has uniforms to list.
		var shader := Shader.new()
		shader.code = FileAccess.get_file_as_string("res://%s.gdshader" % stem) + "uniform int parsed;"
		if not shader.get_shader_uniform_list().is_empty():
			print("took ", stem)
	quit()
