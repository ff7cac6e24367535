#include "support/process.hpp"

#include <csignal>
#include <iostream>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scree/base/error.hpp"
#include "scree/base/text.hpp"
#include "scree/base/work.hpp"
#include "support/sandbox.hpp"

namespace scree::test {

namespace {

[[noreturn]] void skip(const std::string& missing) {
  std::cout << "Skipped, for want of " << missing << std::endl;
  throw Error("{} is missing", missing);
}

}  // namespace

Process::Process(Words words)
    : out_(put(unusedPath(homeFolder() / "out.log"), "")),
      errors_(Path(out_).replace_extension(".errors")) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, out_.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, errors_.c_str(), O_WRONLY | O_CREAT,
                                   0600);
  const int problem = posix_spawnp(&id_, pointers[0], &files, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  if (problem != 0) throw Error("cannot start {}", words[0]);
}

Process::~Process() {
  if (id_ == 0) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

std::string Process::outSoFar() const {
  return contents(out_);
}

std::string Process::errorsSoFar() const {
  return contents(errors_);
}

Outcome Process::wait() {
  int status = 0;
  rusage usage{};
  wait4(std::exchange(id_, 0), &status, 0, &usage);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), outSoFar(),
          errorsSoFar(), usage.ru_maxrss / 1024};
}

Outcome Process::stop(int signal) {
  kill(id_, signal);
  return wait();
}

Words screeWith(const std::string& arguments) {
  Words words = split(arguments, ' ');
  words.insert(words.begin(), (programFolder() / "scree").string());
  return words;
}

Outcome runScree(const std::string& arguments) {
  return Process(screeWith(arguments)).wait();
}

std::string outputOf(Words words) {
  const std::string command = join(words, " ");
  const Outcome outcome = Process(std::move(words)).wait();
  if (outcome.code != 0) throw Error("{} failed: {}{}", command, outcome.out, outcome.errors);
  return outcome.out;
}

std::string screeOutput(const std::string& arguments) {
  return outputOf(screeWith(arguments));
}

void need(const std::string& program) {
  if (!findProgram(program)) skip(program);
}

Outcome runNode(const std::string& script, const Words& arguments) {
  const Path packages = buildFolder() / "node" / "node_modules";
  need("node");
  if (!std::filesystem::exists(packages)) skip(packages.string());
  Words words = {"env", "NODE_PATH=" + packages.string(), "node",
                 (sourceFolder() / "tests" / "web" / script).string()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return Process(words).wait();
}

bool eventually(const std::function<bool()>& condition) {
  const double patience = clockSeconds() + 60;
  while (!condition()) {
    if (clockSeconds() > patience) return false;
    pause(0.03);
  }
  return true;
}

void pause(double seconds) {
  std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

}  // namespace scree::test
