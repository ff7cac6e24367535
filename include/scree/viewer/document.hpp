#pragma once

#include "scree/render/gpu.hpp"
#include "scree/scene/history.hpp"
#include "scree/ui/state.hpp"
#include "scree/viewer/autosave.hpp"
#include "scree/viewer/input.hpp"
#include "scree/viewer/reloader.hpp"

namespace scree {

/// The scene in the window, with its history, its files and its autosave. A change that cannot
/// be drawn is taken back, so the scene is always a good one.
class Document {
public:
  /// Starts on `given` or, without it, on the last run's scene. `input` is the file, if any, that
  /// `given` came from.
  Document(Gpu& gpu, Library& library, ui::State& state, const std::optional<Scene>& given,
           const Path& input = {});

  /// Free to edit; call accept() afterwards.
  Scene scene;

  /// Keeps the edits if their shaders compile, and otherwise says why and takes them back.
  void accept();

  /// Call while no gesture is under way: makes the edits an undo step, and saves them.
  void settle();

  /// Reloads what has been saved, and moves the autosave on. Returns whether there is news to show.
  bool poll();

  /// Call when a whole picture of the scene has been drawn in good time.
  void provedSafe() { autosave_.acquit(); }
  void close();

  /// Starts on another scene. Unsaved work in this one goes to a recent file, to outlast undo.
  void replace(const Scene& next);
  void open(const Path& path);
  void paste(const std::string& text);
  void save(const Path& path);
  void editCopy(size_t layer);
  void runAnyway();
  void undo() { history_.undo(scene); }
  void redo() { history_.redo(scene); }

  const History& history() const { return history_; }

private:
  std::optional<Scene> lastScene(bool quietly);
  void noteOpened(const Path& path);
  void adopt(const Scene& next);
  void setAutosaveAside();
  void warn(const Warnings& warnings);

  Gpu& gpu_;
  Library& library_;
  ui::State& state_;
  Autosave autosave_;
  Reloader reloader_;
  Scene accepted_;
  Scene settled_;
  History history_;
  std::optional<Scene> stored_;    // as last opened or saved
  std::optional<Scene> withheld_;  // until the user says that it may run
  Path awaited_;                   // a shader that would not open, and will once it is mended
};

}  // namespace scree
