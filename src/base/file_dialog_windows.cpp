#include <future>
#include <thread>

#include <shobjidl.h>
#include <wrl/client.h>

#include "scree/base/file_dialog.hpp"
#include "win32.hpp"

namespace scree {
namespace {

using Microsoft::WRL::ComPtr;
using Purpose = FileQuestion::Purpose;

FileDialog::Answer ask(const FileQuestion& question, HWND owner) {
  const bool saves = question.purpose == Purpose::Save;
  ComPtr<IFileDialog> dialog;
  if (FAILED(CoCreateInstance(saves ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr,
                              CLSCTX_INPROC_SERVER, IID_PPV_ARGS(dialog.GetAddressOf()))))
    return {};
  FILEOPENDIALOGOPTIONS options = 0;
  dialog->GetOptions(&options);
  if (question.purpose == Purpose::Folder) options |= FOS_PICKFOLDERS;
  dialog->SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR);
  dialog->SetTitle(wide(question.title).c_str());
  if (saves) {
    const COMDLG_FILTERSPEC scenes = {L"Scree scenes", L"*.scree"};
    dialog->SetFileTypes(1, &scenes);
    dialog->SetDefaultExtension(L"scree");
    dialog->SetFileName(wide(question.name).c_str());
  }
  ComPtr<IShellItem> folder;
  if (SUCCEEDED(SHCreateItemFromParsingName(Path(question.folder).make_preferred().c_str(), nullptr,
                                            IID_PPV_ARGS(folder.GetAddressOf()))))
    dialog->SetFolder(folder.Get());

  const HRESULT shown = dialog->Show(owner);
  ComPtr<IShellItem> chosen;
  wchar_t* name = nullptr;
  if (FAILED(shown) || FAILED(dialog->GetResult(chosen.GetAddressOf())) ||
      FAILED(chosen->GetDisplayName(SIGDN_FILESYSPATH, &name)))
    return {shown == HRESULT_FROM_WIN32(ERROR_CANCELLED)};
  FileDialog::Answer answer{true, name};
  CoTaskMemFree(name);
  return answer;
}

}  // namespace

struct FileDialog::Open {
  std::future<Answer> answer;
};

FileDialog::FileDialog(const FileQuestion& question) : open_(std::make_unique<Open>()) {
  std::packaged_task<Answer()> task([question, owner = GetActiveWindow()] {
    CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
    Answer answer = ask(question, owner);
    CoUninitialize();
    return answer;
  });
  open_->answer = task.get_future();
  std::thread(std::move(task)).detach();  // if Scree quits first, it goes with the process
}

FileDialog::~FileDialog() = default;

std::optional<FileDialog::Answer> FileDialog::answer() {
  if (open_->answer.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
    return std::nullopt;
  return open_->answer.get();
}

}  // namespace scree
