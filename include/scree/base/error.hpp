#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

namespace scree {

/// A failure whose message is written for the user. Exit code 1.
class Error : public std::runtime_error {
public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// A wrong call: an unknown name, or a value that is out of range. Exit code 2.
class UsageError : public Error {
public:
  using Error::Error;
};

/// Problems that did not stop the work, but that the user should hear of.
using Warnings = std::vector<std::string>;

/// Runs an action whose failure nobody needs to hear of. Returns whether it ran without throwing.
template <class Action>
bool tryQuietly(const Action& action) {
  try {
    action();
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

/// "unknown WHAT 'NAME'", with the nearest known name or, failing that, the choices.
std::string unknownName(std::string_view what, std::string_view name,
                        const std::vector<std::string>& known);

/// Where a name stands among lower-case names. Throws a UsageError if it is not one of them.
size_t indexOfName(const char* what, std::string_view name, const std::vector<std::string>& names);

}  // namespace scree
