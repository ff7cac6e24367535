#include "scree/store/draft_store.hpp"

#include <algorithm>

#include "scree/base/error.hpp"
#include "scree/base/files.hpp"
#include "scree/base/json.hpp"
#include "scree/base/limits.hpp"

namespace scree {
namespace {

Path draftFolder() {
  return stateFolder() / "drafts";
}

/// The first window's.
Path draftFile(const ShaderPart& part) {
  const size_t hash = std::hash<std::string>()(
      fmt::format("{}\n{}\n{}", part.file.string(), part.choice, part.pass));
  return draftFolder() / fmt::format("{:016x}.json", hash);
}

Json readDraft(const Path& file) {
  Json json = parseJson(readText(file, limits::kProjectFileBytes), file.string());
  if (!member(json, "text").is_string()) throw Error("{}: it holds no text", file.string());
  return json;
}

}  // namespace

std::vector<ShaderPart> DraftStore::partsWithDrafts(const Shader& shader) const {
  if (shader.files.empty()) return {};
  std::vector<ShaderPart> parts = partsOf(shader);
  std::error_code missing;
  for (const auto& file : std::filesystem::directory_iterator(draftFolder(), missing)) {
    // take() tells of a broken draft.
    tryQuietly([&] {
      const Json json = readDraft(file);
      const ShaderPart part{plainText(member(json, "file"))};
      if (member(json, "shader") == shader.path.string() && std::ranges::count(parts, part) == 0)
        parts.push_back(part);
    });
  }
  std::erase_if(parts, [&](const ShaderPart& part) {
    return !nameIsTaken(slot_.own(draftFile(part))) && !hasAnother(part);
  });
  return parts;
}

bool DraftStore::hasAnother(const ShaderPart& part) const {
  return !slot_.abandoned(draftFile(part)).empty();
}

std::optional<DraftStore::Entry> DraftStore::take(const ShaderPart& part) {
  Cached& cached = drafts_[part];
  if (cached.entry) return cached.entry;
  const Path file = slot_.takeOver(draftFile(part));
  if (!nameIsTaken(file)) return std::nullopt;
  try {
    const Json json = readDraft(file);
    cached = {Entry{plainText(member(json, "shader")), plainText(member(json, "saved")),
                    plainText(member(json, "text"))}};
    return cached.entry;
  } catch (const Error& error) {
    const Path aside = unusedPath(Path(file).replace_extension(".broken"));
    std::filesystem::rename(file, aside);
    throw Error("{}. That draft is now {}", error.what(), aside.string());
  }
}

void DraftStore::put(const ShaderPart& part, const std::optional<Entry>& entry) {
  if (drafts_[part].entry != entry) drafts_[part] = {entry, false};
}

void DraftStore::flush() {
  for (auto& [part, cached] : drafts_) {
    if (cached.written) continue;
    const Path file = slot_.own(draftFile(part));
    std::error_code reportedByTheWrite;
    if (const std::optional<Entry>& entry = cached.entry) {
      std::filesystem::create_directories(draftFolder(), reportedByTheWrite);
      writeFile(file, printJson({{"file", part.file.string()},
                                 {"shader", entry->shader.string()},
                                 {"saved", entry->saved},
                                 {"text", entry->text}}));
    } else {
      std::filesystem::remove(file, reportedByTheWrite);
    }
    cached.written = true;
  }
}

}  // namespace scree
