// A C++ library that was built for glibc 2.33 or older names these weakly. A static link then
// leaves them out, and std::thread throws or crashes. Naming them here brings them in.
#include <pthread.h>

#include <tuple>

namespace judge::runner {

[[gnu::used]] const std::tuple thread_functions{
    &pthread_create,      &pthread_join,           &pthread_detach,       &pthread_cancel,
    &pthread_once,        &pthread_key_create,     &pthread_key_delete,   &pthread_getspecific,
    &pthread_setspecific, &pthread_mutex_lock,     &pthread_mutex_unlock, &pthread_cond_wait,
    &pthread_cond_signal, &pthread_cond_broadcast, &pthread_cond_destroy};

}  // namespace judge::runner
