#include "scree/base/child_process.hpp"
#include "scree/base/file_dialog.hpp"

namespace scree {
namespace {

using Purpose = FileQuestion::Purpose;

struct DialogProgram {
  std::string name;
  std::vector<std::string> arguments;
};

/// In the order to try them. Each prints the path, and exits with 1 if it is cancelled.
std::vector<DialogProgram> dialogPrograms(const FileQuestion& question) {
  const auto byPurpose = [&](const char* open, const char* save, const char* folder) {
    return std::string(question.purpose == Purpose::Open   ? open
                       : question.purpose == Purpose::Save ? save
                                                           : folder);
  };
#ifdef __APPLE__
  // The texts go in as arguments, and never into the script.
  const std::string choose =
      byPurpose("file", "file name default name (item 3 of given)", "folder");
  return {{"osascript",
           {"-e", "on run given", "-e",
            "POSIX path of (choose " + choose +
                " with prompt (item 1 of given) default location POSIX file (item 2 of given))",
            "-e", "end run", question.title, question.folder.string(), question.name}}};
#else
  const std::string desktop = environment("XDG_CURRENT_DESKTOP");
  if (desktop.empty()) return {};
  const std::string start = (question.folder / question.name).string();
  const DialogProgram kde{
      "kdialog",
      {"--title", question.title,
       byPurpose("--getopenfilename", "--getsavefilename", "--getexistingdirectory"), start}};
  DialogProgram gnome{"zenity",
                      {"--file-selection", "--title=" + question.title, "--filename=" + start}};
  if (question.purpose == Purpose::Folder) gnome.arguments.emplace_back("--directory");
  if (question.purpose == Purpose::Save)
    gnome.arguments.insert(gnome.arguments.end(), {"--save", "--confirm-overwrite"});
  if (desktop.find("KDE") != std::string::npos) return {kde, gnome};
  return {gnome, kde};
#endif
}

}  // namespace

struct FileDialog::Open : ChildProcess {
  using ChildProcess::ChildProcess;
};

FileDialog::FileDialog(const FileQuestion& question) {
  for (const DialogProgram& candidate : dialogPrograms(question)) {
    if (const std::optional<Path> program = findProgram(candidate.name)) {
      open_ = std::make_unique<Open>(*program, candidate.arguments);
      return;
    }
  }
}

FileDialog::~FileDialog() = default;

std::optional<FileDialog::Answer> FileDialog::answer() {
  constexpr int kCancelled = 1;
  if (!open_) return Answer{};
  if (!open_->hasEnded()) return std::nullopt;
  const ChildProcess::Ending ending = open_->wait();
  if (ending.code != 0) return Answer{ending.code == kCancelled};
  return Answer{true, ending.output.substr(0, ending.output.rfind('\n'))};
}

}  // namespace scree
