# For .ci/packages: Scree with newer libraries than Debian's.
step "The window test against conda-forge's current libraries"
micromamba create --quiet -y -p "$scratch/forge" -c conda-forge imgui glfw glm catch2
# Those libraries need the newer libstdc++ beside them.
cmake -S . -B "$scratch/build" -G Ninja --log-level=WARNING -DSCREE_WERROR=ON \
  -DCMAKE_BUILD_TYPE=None -DCMAKE_PREFIX_PATH="$scratch/forge" \
  -DCMAKE_EXE_LINKER_FLAGS="-L$scratch/forge/lib -Wl,-rpath,$scratch/forge/lib"
cmake --build "$scratch/build" --target test_ui
ctest --test-dir "$scratch/build" --output-on-failure --no-tests=error -L ui -R 'Drag a slider'
