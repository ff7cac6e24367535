# Writes OUTPUT, a C++ file whose FUNCTION returns FILES, each named by its path below ROOT.
set(entries "")
# MSVC takes at most 16,380 bytes in one piece of a string. This matches 256, at four letters each.
string(REPEAT "...." 256 piece)
foreach(file IN LISTS FILES)
  file(READ "${file}" hex HEX)
  string(LENGTH "${hex}" digits)
  math(EXPR bytes "${digits} / 2")
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(REGEX REPLACE "(${piece})" "\\1\"\n\"" escaped "${escaped}")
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
