#include "scree/base/windows_path.hpp"

namespace scree {

std::wstring withoutVerbatimPrefix(std::wstring_view name) {
  constexpr std::wstring_view kVerbatim = LR"(\\?\)";
  constexpr std::wstring_view kShare = LR"(\\?\UNC\)";
  if (name.starts_with(kShare)) return std::wstring(LR"(\\)").append(name.substr(kShare.size()));
  // A volume that has no drive letter has no other name.
  const bool hasDrive = name.starts_with(kVerbatim) && name.find(L':') == kVerbatim.size() + 1;
  return std::wstring(hasDrive ? name.substr(kVerbatim.size()) : name);
}

}  // namespace scree
