# What tools/build-windows and tools/build-portable share. Source it after ./run.

packages=$build/packages
sources=$build/sources
version=$(sed -n 's/^project(scree VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")

# Debian 13's GLFW has both X11 and Wayland, and its PROJ can hold its own database.
source_packages=({fmtlib,glfw3,glslang,imath,imgui,lerc,libdeflate,libexif,libgeotiff}/trixie
  {libjpeg-turbo,libstb,libzstd,meshoptimizer,openexr,proj,spirv-cross,sqlite3,tiff}/trixie
  {xz-utils,zlib}/trixie {cli11,glm,libb64,libpng1.6,nlohmann-json3,tinygltf}/bookworm)

# Runs apt-get on source lists of its own, so the machine's are left as they are.
apt_sources() {
  apt-get -qq -oDir::Etc::SourceList="$sources/apt/list" -oDir::Etc::SourceParts=- \
    -oDir::State::Lists="$sources/apt/lists" -oDir::Cache="$sources/apt" \
    -oAPT::Sandbox::User="$(id -un)" "$@"
}

debian_mirror() {
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

fetch_source() {
  local name=${1%/*} scratch=$sources/apt/download
  rm -rf "$scratch" && mkdir "$scratch"
  (
    cd "$scratch"
    case $name in
      libb64)
        # Its author's archive is enough, with or without Debian's: Scree guards against the fault
        # that Debian patches.
        apt_sources source --only-source --tar-only "$1" || true
        mkdir unpacked && tar -xf ./*.orig.tar.gz -C unpacked --strip-components=1
        ;;
      *)
        apt_sources source --only-source --download-only "$1"
        local patches=()
        [[ $name != glslang ]] || patches=(--skip-patches)  # which only tie it to SPIRV-Tools
        dpkg-source -q --no-check "${patches[@]}" -x ./*.dsc unpacked
        ;;
    esac
    cd unpacked
    case $name in
      sqlite3) ./configure --disable-tcl && make sqlite3.c ;;
      # GLFW 3.4 crashes under a compositor that has no keyboard and no pointer.
      glfw3) sed -i 's/if (wl_seat_get_version(/if (_glfw.wl.seat \&\& wl_seat_get_version(/' src/wl_init.c ;;
      # With this switch, one file does not compile for Windows. The database does not need it there.
      proj) sed -i '1i #undef USE_ONLY_EMBEDDED_RESOURCE_FILES' src/filemanager.cpp ;;
    esac
  ) > /dev/null
  mv "$scratch/unpacked" "$sources/$name"
}

fetch_sources() {
  local package suite
  [[ -f $sources/complete && $(< "$sources/complete") == "${source_packages[*]}" ]] && return
  mkdir -p "$sources/apt/lists/partial"
  for suite in bookworm trixie; do
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror) $suite main"
  done > "$sources/apt/list"
  apt_sources update
  for package in "${source_packages[@]}"; do
    [[ -d $sources/${package%/*} ]] || fetch_source "$package"
  done
  echo "${source_packages[*]}" > "$sources/complete"
}

# Builds the libraries and then Scree, in build/SYSTEM, with packaging/SYSTEM/toolchain.cmake.
build_for() {
  local folder=$build/$1
  local settings=(-G Ninja --log-level=WARNING --toolchain "$root/packaging/$1/toolchain.cmake")
  install_packages cmake ninja-build pkg-config make g++ dpkg-dev debian-archive-keyring \
    python3-glad fonts-dejavu-core fonts-inter sqlite3 tcl lemon
  fetch_sources
  export SCREE_PREFIX=$folder/prefix
  cmake -S "$root/packaging/libraries" -B "$folder/libraries" "${settings[@]}" \
    -DSOURCES="$sources" -DCMAKE_INSTALL_PREFIX="$SCREE_PREFIX"
  cmake --build "$folder/libraries"
  cmake -S "$root" -B "$folder/scree" "${settings[@]}" -DSCREE_TESTS=OFF -DSCREE_WERROR=ON
  cmake --build "$folder/scree"
}

# Fills a folder with the manual, what it links to, and the licence of everything that is inside the program.
gather_papers() {
  local package name linked=(assets/gallery assets/window.jpg shaders src/shader/foreign/dialects.cpp)
  mkdir -p "$1/licences/common"
  (cd "$root" && cp -r --parents README.md LICENSE docs "${linked[@]}" "$1")
  cp "$root/packaging/licences.txt" "$1/licences/README.txt"
  cp /usr/share/common-licenses/{Apache-2.0,CC0-1.0,GPL-3,LGPL-2.1} "$1/licences/common"
  for package in "${source_packages[@]}"; do
    name=${package%/*}
    if [[ $name == libb64 ]]; then cp "$sources/$name/LICENSE" "$1/licences/$name.txt"; continue; fi
    cp "$sources/$name/debian/copyright" "$1/licences/$name.txt"
  done
  for name in fonts-dejavu-core fonts-inter python3-glad "${@:2}"; do
    cp "/usr/share/doc/$name/copyright" "$1/licences/$name.txt"
  done
}
