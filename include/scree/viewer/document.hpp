#pragma once

#include "scree/scene/history.hpp"
#include "scree/store/autosave.hpp"
#include "scree/store/crash_marker.hpp"
#include "scree/viewer/reloader.hpp"
#include "scree/viewer/reports.hpp"
#include "scree/viewer/session.hpp"

namespace scree {

/// The scene in the window, with its history, its files and its autosave. A change holds at once,
/// and is taken back if word comes that its shaders do not compile.
class Document {
public:
  /// Starts on `given` or, without it, on the last run's scene. `input` is the file, if any, that
  /// `given` came from.
  Document(Session& session, const std::optional<Scene>& given, const Path& input = {});

  /// Free to edit.
  Scene scene;
  Reports reports;

  /// Whether there was neither a given scene nor a last one to start on.
  bool isFirstLaunch() const { return firstLaunch_; }
  /// Takes the scene as it is now for the one that was opened, with nothing to undo.
  void beginHere();

  /// Whether the scene has been edited since it was last opened.
  bool modified() const;
  /// Whether saving the scene to its file would replace what another program has written there.
  bool fileChangedElsewhere() const { return files_.changedElsewhere(scene.file); }

  /// Whether the scene has edits that accept() or reject() has yet to hear of.
  bool needsCompile() const { return !scene.sameWork(compiled_); }
  /// The outcome of a compile of `tried`, which the scene may have moved on from.
  void accept(const Scene& tried);
  void reject(const Scene& tried, const Report& error);

  /// Call before the scene goes to the GPU. If its shaders are new, it sets the crash marker.
  void beforeDrawing();
  /// Call when the GPU is taking long over a scene, and when it has shown that it is not stuck.
  void markUnfinished(const Scene& drawn);
  void markFinished();

  /// The scene that hung or killed the last run, if this one would have started on it. It waits
  /// for one of the two answers.
  const std::optional<Scene>& withheld() const { return withheld_; }
  /// Also reads the files that this start left out.
  void runAnyway();
  void goOnWithout() { withheld_.reset(); }

  /// Call while no gesture is under way: makes the edits an undo step, and saves them.
  void settle();

  /// Reloads what has been saved, and moves the autosave on. Returns whether a file has changed.
  bool poll();
  /// Returns once all unsaved work is in the state folder. Throws if it cannot be written there.
  void keepWork();
  void close();

  /// Starts on another scene. Unsaved work in this one goes to a recent file, to outlast undo.
  void replace(const Scene& next);
  /// `choice` is among the shaders of a Shadertoy profile.
  void open(const Path& given, const std::string& choice = {});
  void paste(const std::string& text);
  void save(const Path& path);
  /// Gives a layer files of the user's own, unless it has them.
  void editCopy(size_t layer);
  /// Adds a layer from a template. Returns its place among the scene's.
  size_t addNewLayer(Kind kind);
  /// Reads a shader of the scene's again, with these texts in the place of its files'.
  void reload(const Path& path);
  UnsavedTexts& unsaved() { return reloader_.unsaved; }
  void undo() { history_.undo(scene); }
  void redo() { history_.redo(scene); }

  const History& history() const { return history_; }
  Session& session() { return session_; }

private:
  /// The autosave's scene, and its link.
  std::optional<Scene> lastScene(FileLink& link, bool quietly);
  bool isSuspect(const Path& autosave);
  Shared<Shader> loadShaderFile(const Path& path, const std::string& choice);
  void noteOpened(const Path& path);
  void adopt(const Scene& next);
  void updateFallback();
  void startAutosave();
  void setAutosaveAside();
  void setReplacedAside();

  Session& session_;
  SavedFiles files_;
  Autosave autosave_;
  CrashMarker crashMarker_;
  Reloader reloader_;
  Scene compiled_;  // the last that is known to compile
  Scene fallback_;  // the last with those shaders
  Scene settled_;
  History history_;
  std::vector<size_t> drawnShaders_;
  bool firstLaunch_ = false;
  bool starting_ = false;          // the first scene has yet to compile
  bool resumed_ = false;           // and it is the autosave's
  std::optional<Scene> stored_;    // as last opened or saved
  std::optional<Scene> replaced_;  // safe in some file, and back if its successor fails
  std::vector<Scene> stranded_;    // unsaved, replaced, and not yet written aside
  std::optional<Scene> withheld_;
  Path unread_;   // the last run's autosave, if this start dared not read it
  Path opening_;  // a shader that has been opened, and has yet to compile
  Path awaited_;  // a shader that would not open, and will once it is mended
  std::string choice_;
};

}  // namespace scree
