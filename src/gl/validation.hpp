#pragma once

#include "scree/gl/pass.hpp"

/// The work of strict mode. Each of these does nothing while that is off.
namespace scree {

/// Fills a new texture with NaN, or with other rubbish if its format cannot hold that.
void poison(const Texture& texture);

/// Leaves all the state that any code in the process touches at values that no pass wants.
void scrambleState();

/// These throw a StrictFailure for what is past the least limits of OpenGL 3.3.
void checkLimits(const TextureSpec& spec);
void checkLimits(const ProgramText& text, const Program& program);

/// Throws if the pass leaves a uniform or a sampler unset, or reads what it draws to.
void checkPass(const Pass& pass);

/// Asks the driver about a pass that is bound, and throws for two types of sampler in one unit, or
/// for a target outside its texture's range of levels.
void checkBindings(const Pass& pass);

/// Throws if OpenGL has reported an error.
void checkErrors(const char* doing);

}  // namespace scree
