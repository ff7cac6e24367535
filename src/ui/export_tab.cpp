#include <algorithm>
#include <array>

#include "parts.hpp"
#include "scree/base/limits.hpp"
#include "scree/base/text.hpp"
#include "scree/scene/timeline.hpp"

namespace scree::ui {
namespace {

void pictureSize(const Ui& ui) {
  static const std::array<std::optional<Size>, 5> kSizes = {
      std::nullopt, Size(1920, 1080), Size(3840, 2160), Size(7680, 4320), Size(1290, 2796)};
  ExportForm& form = ui.state.form;
  std::optional<Size>& size = form.sizeInHand();
  heading("Size");
  int chosen = static_cast<int>(std::ranges::find(kSizes, size) - kSizes.begin());
  if (segments({"Window", "HD", "4K", "8K", "Phone"}, chosen)) size = kSizes.at(chosen);
  if (const auto typed =
          sizeField(ui, "Pixels", size.value_or(ui.status.pixels), 1, limits::kPictureSide))
    size = typed;
}

void sampleCount(const Ui& ui) {
  heading("Samples a pixel");
  segments({"As on screen", "16", "64"}, ui.state.form.quality);
}

void pictureForm(const Ui& ui) {
  constexpr std::array kNotes = {
      "A PNG carries its scene: drop it on this window to get your work back.",
      "A JPEG is small, and does not carry its scene.",
      "An EXR holds linear light, before the effects, and the metres to each pixel.",
      "An HDR holds linear light, before the effects."};
  ExportForm& form = ui.state.form;
  heading("Format");
  std::vector<std::string> formats = {"PNG", "JPEG"};
  if (form.offersLight(ui.scene)) formats.insert(formats.end(), {"EXR", "HDR"});
  int format = form.pictureFormatFor(ui.scene);
  if (segments(formats, format)) form.picture = format;
  if (ui.scene.isTerrain()) enumSegments({"This view", "Panorama"}, form.panorama);
  if (form.isPanoramaOf(ui.scene)) {
    heading("Width");
    segments({"2K", "4K", "8K", "16K"}, form.panoramaWidth);
  } else {
    pictureSize(ui);
  }
  sampleCount(ui);
  paragraph(kNotes.at(format));
}

/// A scene with keys plays once, up to the last of them, until the user says otherwise.
void followLastKey(const Ui& ui) {
  ExportForm& form = ui.state.form;
  std::optional<double> last = lastKeyTime(ui.scene);
  if (last == 0) last.reset();
  if (std::exchange(form.lastKey, last) == last) return;
  form.loop = !last;
  form.duration = std::clamp(last.value_or(ExportForm().duration), ExportForm::kDurations.x,
                             ExportForm::kDurations.y);
}

PictureRequest videoForm(const Ui& ui) {
  ExportForm& form = ui.state.form;
  followLastKey(ui);
  heading("Format");
  segments({"MP4", "WebM", "GIF", "PNGs"}, form.video);
  pictureSize(ui);
  sampleCount(ui);
  heading("Motion");
  settingRow(ui, "seconds", form.duration, ExportForm::kDurations);
  settingRow(ui, "Frames a second", form.fps, ExportForm::kFrameRates, true);
  enumSegments({"Once", "Seamless loop"}, form.loop);
  const bool goesRound = form.loop && ui.scene.isTerrain();
  if (goesRound && enumSegments({"Drift", "Flight", "Turn", "Day", "Night", "Tour"}, form.loopKind))
    form.duration = form.loopKind == LoopKind::Drift ? ExportForm().duration : kUsualRound;
  if (const std::optional<double> last = lastKeyTime(ui.scene))
    paragraph(
        fmt::format("It follows the timeline from its start. The last key is at {:.3g} s.", *last));

  PictureRequest request = ui.state.screenshot(ui.scene, ui.status.pixels);
  request.panorama = false;
  request.size =
      form.videoSize.value_or(glm::max(ui.status.pixels / 2 * 2, 2));  // players want even sides
  if (goesRound) request.loopKind = form.loopKind;
  request.output.replace_extension(ExportForm::kVideoExtensions.at(form.video));
  request.duration = form.duration;
  request.fps = static_cast<int>(form.fps);
  request.loop = form.loop;
  return request;
}

void destination(const Ui& ui) {
  heading("Save to");
  const Path& folder = ui.state.settings.exportFolder;
  if (const auto typed = labelledField("Name", ui.state.fileFor(ui.scene, "").filename().string()))
    ui.state.form.name = trim(*typed);
  if (listItem("Folder", false, folder.string()))
    ui.state.pick(FilePicker::Purpose::Folder, folder);
  tooltip("Choose another folder. No file is ever replaced: a new one gets a number.");
}

}  // namespace

void exportTab(const Ui& ui) {
  using What = ExportForm::What;
  What& what = ui.state.form.what;
  enumSegments({"Picture", "Video", "Terrain"}, what);
  Request request = Command::Screenshot;
  if (what == What::Picture) {
    pictureForm(ui);
  } else if (what == What::Video) {
    request = videoForm(ui);
  } else if (ui.scene.isTerrain()) {
    request = terrainForm(ui);
  } else {
    return paragraph("This shader draws a picture, and has no heights to export.");
  }
  destination(ui);
  ImGui::Dummy({0, 0});
  constexpr std::array kVerbs = {"Export picture", "Export video", "Export terrain"};
  if (button(kVerbs.at(static_cast<size_t>(what)), fullWidth(), true)) ui.ask(request);
}

}  // namespace scree::ui
