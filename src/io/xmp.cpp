#include <fmt/format.h>
#include <glm/common.hpp>

#include "scree/io/row_writer.hpp"

namespace scree {

std::string panoramaXmp(Size size, double bearing) {
  // The names are those of Google's Photo Sphere metadata, whose bearing stays under 360.
  return fmt::format(R"(<x:xmpmeta xmlns:x="adobe:ns:meta/">
 <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
  <rdf:Description rdf:about="" xmlns:GPano="http://ns.google.com/photos/1.0/panorama/"
   GPano:ProjectionType="equirectangular" GPano:UsePanoramaViewer="True"
   GPano:FullPanoWidthPixels="{0}" GPano:FullPanoHeightPixels="{1}"
   GPano:CroppedAreaImageWidthPixels="{0}" GPano:CroppedAreaImageHeightPixels="{1}"
   GPano:CroppedAreaLeftPixels="0" GPano:CroppedAreaTopPixels="0"
   GPano:PoseHeadingDegrees="{2:.1f}"/>
 </rdf:RDF>
</x:xmpmeta>)",
                     size.x, size.y, glm::mod(glm::round(10 * bearing), 3600.0) / 10);
}

}  // namespace scree
