#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scree/base/system.hpp"

namespace scree::test {

using Words = std::vector<std::string>;

struct Outcome {
  int code = 0;  ///< the exit code, or 128 plus the signal
  std::string out;
  std::string errors;
  long peakMebibytes = 0;
};

/// A running program, whose output goes to files in the sandbox. Destroying it kills it.
class Process {
public:
  explicit Process(Words words);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  int id() const { return id_; }
  std::string outSoFar() const;
  std::string errorsSoFar() const;
  Outcome wait();
  Outcome stop(int signal);

private:
  int id_ = 0;
  Path out_;
  Path errors_;
};

/// The built program, with arguments that are split at spaces.
Words screeWith(const std::string& arguments);
Outcome runScree(const std::string& arguments);
/// What a program printed. Throws unless it succeeds.
std::string outputOf(Words words);
std::string screeOutput(const std::string& arguments);

/// Ends the test as skipped if an outside program is missing. `./run test` installs them all.
void need(const std::string& program);
/// Runs a script of tests/web with the packages that `./run test` installs.
Outcome runNode(const std::string& script, const Words& arguments);

/// Polls until the condition holds; false if it never does. The wait is no measure of speed.
bool eventually(const std::function<bool()>& condition);
void pause(double seconds);

}  // namespace scree::test
