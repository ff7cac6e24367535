#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "scree/base/system.hpp"

namespace scree {

/// Another program, started without a shell and fed through its standard input.
/// It is killed if it is destroyed before it has been waited for.
class ChildProcess {
public:
  struct Ending {
    int code = 0;
    std::string output;  ///< this and `errors` hold the first kKeptBytes
    std::string errors;
  };
  static constexpr size_t kKeptBytes = 4096;

  ChildProcess(const Path& program, std::vector<std::string> arguments);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  /// False if it has stopped reading.
  [[nodiscard]] bool write(std::span<const std::byte> bytes);

  bool hasEnded() const;

  /// Ends its input and waits. Call it once.
  Ending wait();

private:
  struct Running;
  std::unique_ptr<Running> running_;
};

/// Kills every ChildProcess, from any thread, and waits for them to go.
void killChildren();

}  // namespace scree
