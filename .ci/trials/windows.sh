# Part of .ci/packages.

# Debian has no ffmpeg for Windows, so this makes one with only what Scree asks of it.
build_ffmpeg() {
  local prefix=$build/windows/ffmpeg cross=(--cross-prefix=x86_64-w64-mingw32- --disable-asm)
  [[ -f $prefix/bin/ffmpeg.exe ]] && return
  for name in x264 ffmpeg; do [[ -d $sources/$name ]] || fetch_source "$name/bookworm"; done
  mkdir -p "$prefix"/{x264,ffmpeg}
  cd "$prefix/x264"
  "$sources/x264/configure" "${cross[@]}" --host=x86_64-w64-mingw32 --prefix="$prefix" \
    --enable-static --disable-{cli,opencl} --bit-depth=8 --extra-cflags=-O1
  make -s -j "$(nproc)" install
  cd "$prefix/ffmpeg"
  PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig "$sources/ffmpeg/configure" "${cross[@]}" \
    --arch=x86_64 --target-os=mingw32 --prefix="$prefix" --pkg-config=pkg-config --optflags=-O1 \
    --extra-cflags="-w -I$build/windows/prefix/include" \
    --extra-ldflags="-static -L$build/windows/prefix/lib" \
    --disable-{everything,autodetect,doc,debug,network,ffprobe,avdevice,postproc} \
    --enable-{gpl,libx264,zlib} --enable-protocol=file,pipe --enable-parser=png \
    --enable-demuxer=rawvideo,nut,image_png_pipe --enable-decoder=rawvideo,huffyuv,png \
    --enable-encoder=huffyuv,png,gif,libx264 --enable-muxer=nut,image2pipe,gif,mp4 \
    --enable-filter=scale,setparams,palettegen,paletteuse
  make -s -j "$(nproc)" install-progs
}

step "Windows: the package"
tools/build-windows
install_packages wine wine64 unzip
(build_ffmpeg) > /dev/null
unzip -q "$packages/scree-$version-windows.zip" -d "$scratch/Мои программы"
unpacked="$scratch/Мои программы/scree-$version-windows"
foreign=$(x86_64-w64-mingw32-objdump -p "$unpacked"/scree.{exe,com} | sed -n 's/.*DLL Name: //p' |
  grep -viE '^(advapi32|gdi32|imm32|kernel32|msvcrt|ole32|shell32|user32)\.dll' || true)
[[ -z $foreign ]] || fail "It needs $foreign, which is no part of Windows"

export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
Xvfb -displayfd 1 -nolisten tcp -noreset > "$scratch/display" &
trap "wineserver -k || true; kill $!" EXIT
until [[ -s $scratch/display ]]; do sleep 0.1; done
export SCREE_WINE_DISPLAY=:$(< "$scratch/display")
DISPLAY=$SCREE_WINE_DISPLAY wineboot --init
wineserver -w

step "Windows: the command line, under Wine"
wineserver -p
DISPLAY=$SCREE_WINE_DISPLAY wineboot  # or its services would inherit a test's streams
export SCREE_WINE_PROGRAM=$unpacked/scree.com
test_package "$root/.ci/trials/wine" cli '[windows]'
cp "$build/windows/ffmpeg/bin/ffmpeg.exe" "$unpacked"
test_package "$root/.ci/trials/wine" cli '~[linux]~[.],[package]'

step "Windows: the window, under Wine"
export SCREE_WINE_PROGRAM=$unpacked/scree.exe
for name in 'Drag a slider*' '*own dialogs*' '*finds no OpenGL'; do
  wineserver -k || true  # each test has a display of its own, and Wine keeps to its first
  wineserver -w
  test_package "$root/.ci/trials/wine" ui "$name"
done
