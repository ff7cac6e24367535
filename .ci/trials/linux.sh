# Part of .ci/packages.

step "Linux: the package"
tools/build-portable
install_packages debootstrap desktop-file-utils git libglib2.0-bin shared-mime-info weston
mkdir "$scratch/50% \$déjà vu"
tar -xf "$packages/scree-$version-linux.tar.gz" -C "$scratch/50% \$déjà vu"
unpacked="$scratch/50% \$déjà vu/scree-$version-linux"
test_package "$unpacked" cli '~[.],[package]'
test_package "$unpacked" ui 'Drag a slider*'

step "Linux: on glibc 2.28, with no other library"
oldest=$build/linux/compiler/x86_64-conda-linux-gnu/sysroot/lib64
"$oldest/ld-2.28.so" --inhibit-cache --library-path "$oldest" "$unpacked/scree" source dawn > /dev/null

step "Linux: under Weston, opened as a double click would"
export XDG_RUNTIME_DIR=$(mktemp -d) XDG_{DATA_HOME,CONFIG_HOME,STATE_HOME}=$scratch/home
weston --backend=headless-backend.so --socket=weston --log="$scratch/weston.log" &
trap "kill $!; rm -rf '$XDG_RUNTIME_DIR'" EXIT
timeout 20 sh -c 'until [ -S "$XDG_RUNTIME_DIR/weston" ]; do sleep 0.1; done'
"$unpacked/add-to-desktop"
desktop-file-validate "$XDG_DATA_HOME/applications/scree.desktop"
cp assets/presets/*strata.scree "$scratch/my land.scree"
env -u DISPLAY WAYLAND_DISPLAY=weston WAYLAND_DEBUG=client \
  gio open "$scratch/my land.scree" 2> "$scratch/wayland.log"
timeout 60 sh -c 'until [ "$(grep -c "wl_surface.*attach" "$0")" -gt 20 ]; do sleep 1; done' \
  "$scratch/wayland.log" || fail "It showed no frames"
for said in 'set_app_id("scree")' 'set_title("strata - Scree")'; do
  grep -qF "$said" "$scratch/wayland.log" || fail "It never said $said"
done
# Debian 12's own GLFW for Wayland, which cannot be installed beside the one for X11.
(cd "$scratch" && apt-get -qq -oAPT::Sandbox::User=root download libglfw3-wayland && dpkg -x libglfw3*.deb glfw)
WAYLAND_DISPLAY=weston LD_LIBRARY_PATH=$(echo "$scratch"/glfw/usr/lib/*-gnu) \
  timeout --preserve-status 8 "$build/scree" strata
kill $! && trap - EXIT  # the viewer quits with its compositor
rm -rf "$XDG_RUNTIME_DIR" && unset XDG_{RUNTIME_DIR,DATA_HOME,CONFIG_HOME,STATE_HOME}

step "Linux: in a clean Debian 13"
debian=$scratch/debian
debootstrap --variant=minbase --include=ca-certificates trixie "$debian" "$(debian_mirror)" > /dev/null
# How this machine reaches its registries.
apt-config dump Acquire > "$debian/etc/apt/apt.conf.d/99host"
cp --parents /etc/hosts /etc/ssl/certs/ca-certificates.crt "$debian"
echo "registry=$(npm config get registry)" > "$debian/root/.npmrc"
tar -xf "$packages/scree-$version-linux.tar.gz" -C "$debian/opt"
mkdir "$debian/scree"
git ls-files -z --cached --others --exclude-standard | tar -c --null -T - | tar -x -C "$debian/scree"
# The mounts end with their namespace.
in_debian() {
  unshare --mount sh -ec 'mount --bind "$0" "$0"; mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"
    HOME=/root PATH=/usr/sbin:/usr/bin chroot "$0" bash -ec "$1"' "$debian" "$1"
}
in_debian "source /scree/run; install_packages libegl1 libegl-mesa0 libgl1-mesa-dri
  /opt/scree-$version-linux/scree render dawn --size 320x180 -o /tmp/dawn.png"
in_debian 'cd /scree; ./run render dawn --size 320x180 -o /tmp/dawn.png; ./run test'
