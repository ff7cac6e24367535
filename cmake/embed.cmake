# Writes OUTPUT, a C++ file whose FUNCTION returns FILES, each named by its path below ROOT.
set(entries "")
foreach(file IN LISTS FILES)
  file(READ "${file}" hex HEX)
  string(LENGTH "${hex}" digits)
  math(EXPR bytes "${digits} / 2")
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(REPLACE "\\x0a" "\\x0a\" \"" escaped "${escaped}")  # MSVC limits a piece to 16 KB
  file(RELATIVE_PATH name "${ROOT}" "${file}")
  string(APPEND entries "    {\"${name}\", {\"${escaped}\", ${bytes}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"scree/base/embedded.hpp\"
namespace scree {
std::span<const EmbeddedFile> ${FUNCTION}() {
  static constexpr EmbeddedFile kFiles[] = {
${entries}  };
  return kFiles;
}
}
")
