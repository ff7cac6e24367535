#pragma once

#include "scree/gl/window.hpp"
#include "scree/ui/state.hpp"
#include "scree/viewer/document.hpp"
#include "scree/viewer/editor_controller.hpp"
#include "scree/viewer/render_thread.hpp"
#include "scree/viewer/source_controller.hpp"
#include "scree/viewer/viewfinder_controller.hpp"

namespace scree {

/// Carries out what the panels and the keys ask for. Any of it may throw.
struct Actions {
  Window& window;
  Document& document;
  RenderThread& renderThread;
  SourceController& source;
  EditorController& editor;
  ViewfinderController& viewfinder;
  ui::State& state;
  bool quit = false;

  void operator()(ui::Command command);
  void operator()(const ui::OpenFile& request) const;
  void operator()(const ui::PutOnChannel& request) const;
  void operator()(const ui::OpenPreset& request) const;
  void operator()(const ui::SetRealSky& request) const;
  void operator()(const ui::TakeColours& request) const;
  void operator()(const ui::NewLayer& request) const {
    (*this)(ui::EditLayer{document.addNewLayer(request.kind)});
  }
  void operator()(const ui::NewSeed& request) const { viewfinder.setSeed(request.seed); }
  void operator()(const ui::SaveScene& request) const { document.save(request.path); }
  void operator()(const ui::EditLayer& request) const {
    editor.open(request.layer);
    state.panel = true;
  }
  void operator()(const PictureRequest& request) const {
    renderThread.addExport(document.scene, request);
  }
  void operator()(const TerrainRequest& request) const {
    if (!document.scene.terrain().square)
      document.scene.paused = true;  // so that another would line up
    renderThread.addExport(document.scene, request);
  }
  void operator()(const ui::QuitAnyway& request);
  void operator()(const ui::SaveSource& /*request*/) const {
    source.ask(document.scene, SourceController::Use::Save);
  }
};

}  // namespace scree
