// mpirun binds a rank to one core or socket unless told otherwise, which suits ranks of a single
// thread. A rank of cubestar has many, so it undoes that default.
#pragma once

namespace cubestar::mpi {

/// Whether the user has asked Open MPI for a binding, as far as this machine can tell.
bool userChoseBinding();

/// Gives this thread, and those that it starts later, all the cores that Open MPI's launcher has.
/// Under any other launcher it does nothing.
void takeCoresOfLauncher();

}  // namespace cubestar::mpi
