#pragma once

#include "scree/ui/state.hpp"
#include "widgets.hpp"

/// The parts of the interface.
namespace scree::ui {

// control_rows.cpp
/// A number that belongs to the interface and not to the scene.
void settingRow(const Ui& ui, const std::string& name, double& value, glm::dvec2 range,
                bool whole = false);
/// A label, and a field at its right. Both return what was newly typed.
std::optional<std::string> labelledField(const char* name, const std::string& text);
std::optional<Size> sizeField(const Ui& ui, const char* name, Size size, int least, int most);
/// What was typed as one component of a value, brought into the control's range with a notice.
std::optional<Value> typedValue(const Ui& ui, const Param& param, Value value, int component,
                                const std::string& typed);
/// With the timeline open: the button that keys these values at the present time.
void keyButton(const Ui& ui, const std::function<Track&()>& track, const Track* existing,
               std::vector<Value> values);
void controlRow(const Ui& ui, Layer& layer, const Param& param);
/// Whether a control does anything in the present view.
bool acts(const Scene& scene, const Param& param);
/// A layer's own controls, or those of its mask.
void controlRows(const Ui& ui, Layer& layer, bool mask = false);

// groups.cpp
/// A card for each task, from the land to the camera.
void groupCards(const Ui& ui);
/// The rows of the controls that stand above those cards.
void mainRows(const Ui& ui);
/// Those controls of a land, a filter or a look that no group shows by itself.
void remainingRows(const Ui& ui, Layer& layer);

// handles.cpp
/// The control that says where a layer lies; null if it has none.
const Param* placeOf(const Shader& shader);

// cards.cpp
/// A folding card with a title, whose `buttons` take up `buttonPoints` at the right of its head.
void card(const std::string& title, const std::string& help, bool startsOpen, bool dimmed,
          float buttonPoints, const std::function<void()>& buttons,
          const std::function<void()>& body);
/// The card of the land or the look, with the choice of another.
void slotCard(const Ui& ui, Layer& layer);
/// The cards of the filters or the effects.
void stackCards(const Ui& ui, Kind kind);
/// A button for each filter or effect that can be added.
void stackButtons(const Ui& ui, Kind kind);

/// The button that opens a layer in the editor.
void editButton(const Ui& ui, const Layer& layer, float width);

void presetPicker(const Ui& ui);
void palettePicker(const Ui& ui);
void viewPicker(const Ui& ui);

void landTab(const Ui& ui);
/// What that tab holds for another tool's shader.
void shaderTab(const Ui& ui);
void paintTab(const Ui& ui);
void exportTab(const Ui& ui);
/// The part of that tab which describes a terrain export.
TerrainRequest terrainForm(const Ui& ui);

/// The mouse on the picture, and what is drawn over it.
void stage(const Ui& ui);
/// One frame of a stroke of the brush in hand, between two points of the ground.
void stroke(const Ui& ui, glm::dvec2 from, glm::dvec2 to);
void statusBar(const Ui& ui, float left);
void notices(const Ui& ui);

/// These take the bottom of the picture, from `left` on, above the status line.
void timelineSheet(const Ui& ui, float left);
void stepsSheet(const Ui& ui, float left);

/// It takes the panel's place.
void editorSheet(const Ui& ui, float width);
/// The text in it. `errors` are by their lines, from 0.
void codeView(EditorState& editor, const std::map<int, std::string>& errors, float height);

void variationsDialog(const Ui& ui);
void filePicker(const Ui& ui);
/// Lists them, and returns the one that was clicked.
std::optional<Path> recentFiles(const Ui& ui);
void sourceView(const Ui& ui);
void helpDialog(const Ui& ui);
void questionDialog(const Ui& ui);

}  // namespace scree::ui
