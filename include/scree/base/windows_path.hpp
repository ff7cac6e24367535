#pragma once

#include <string>
#include <string_view>

namespace scree {

/// A path as people write it, from the verbatim form in which Windows gives a file's final name and
/// which std::filesystem does not read: `\\?\C:\a` is `C:\a`, and `\\?\UNC\server\a` is
/// `\\server\a`.
std::wstring withoutVerbatimPrefix(std::wstring_view name);

}  // namespace scree
