# Part of .ci/packages. Debian 12 has only Godot 3, so this unpacks sid's Godot 4, with all that it
# needs, into a folder of its own. Nothing of sid's is installed.

step "Godot: from Debian sid"
install_packages debian-archive-keyring xauth
godot=$build/godot
if [[ ! -f $godot/complete ]]; then
  rm -rf "$godot/apt" "$godot/root" && mkdir -p "$godot"/apt/{lists,archives}/partial
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror) sid main" \
    > "$godot/apt/list"
  # With an empty status, apt takes nothing for installed, and so fetches every library.
  touch "$godot/apt/status"
  sid_apt() { sources=$godot apt_sources -oDir::State::status="$godot/apt/status" "$@"; }
  sid_apt update
  sid_apt install -y --download-only --no-install-recommends godot libgl1 libglx-mesa0 \
    libgl1-mesa-dri libvulkan1 mesa-vulkan-drivers libx11-6 libxcursor1 libxext6 libxi6 \
    libxinerama1 libxrandr2 libxrender1 libxkbcommon0 > /dev/null
  for archive in "$godot"/apt/archives/*.deb; do dpkg-deb -x "$archive" "$godot/root"; done
  touch "$godot/complete"
fi

# Sid's programs need sid's own C library, and so its loader.
libraries=$(echo "$godot"/root/usr/lib/*-linux-gnu)
cat > "$scratch/godot" << END
#!/bin/sh
export LIBGL_DRIVERS_PATH="$libraries/dri" VK_DRIVER_FILES="$(echo "$godot"/root/usr/share/vulkan/icd.d/lvp*)"
exec "$(echo "$libraries"/ld-linux*)" --library-path "$libraries:$libraries/pulseaudio" \\
  "$godot/root/usr/bin/godot" "\$@"
END
chmod +x "$scratch/godot"
"$scratch/godot" --headless --version

step "Godot: every preset's shaders, and the manual's level"
PATH=$scratch:$PATH "$build/tests/test_codegen" --warn NoTests '[godot]'
