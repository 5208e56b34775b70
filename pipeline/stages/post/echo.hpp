#pragma once

#include "pipeline/stages/post/sorting.hpp"

namespace vedette {

/// For the umpire: what each sender's words were taken to mean, what was passed over, and who has sent nothing.
std::string echo_of(const Post& post, const Evening& evening);

/// "orders/4/cinc.eml:7: problem 2: ..."
std::string numbered_problem(const PostProblem& problem);

} // namespace vedette
