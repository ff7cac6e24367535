# Part of .ci/packages. Apple's frameworks are not to be had here, so nothing is linked.

step "macOS: the sources compile"
[[ -d $build/linux/prefix/include/glslang ]] || tools/build-portable  # for its libraries' headers
zig=$build/macos/zig
[[ -x $zig/bin/zig ]] || micromamba create --quiet -y -p "$zig" -c conda-forge zig=0.15
flags=(-target aarch64-macos -std=c++20 -O0 -g0 -Wall -Wextra -Werror -Iinclude -DGLFW_INCLUDE_NONE
  "-DSCREE_VERSION=\"$version\"" -isystem "$build/glad/include")
for folder in "$build/linux/prefix/include"/{,imgui,OpenEXR,Imath,spirv_cross}; do
  flags+=(-isystem "$folder")
done
# A folder at a time, as the build has them.
for folder in src/*; do
  find "$root/$folder" -name '*.cpp' ! -name '*_windows.cpp' ! -name '*_egl.cpp' ! -name 'stb_*' \
    ! -path '*/old_glfw/*' -printf '#include "%p"\n' > "$scratch/${folder#src/}.cpp"
done
cp src/io/{stb_writer.cpp,writers.hpp} "$scratch"
find "$scratch" -name '*.cpp' | xargs -d '\n' -P "$(nproc)" -I {} "$zig/bin/zig" c++ "${flags[@]}" -c {} -o {}.o
