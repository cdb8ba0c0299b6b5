/* Threads with room for a game and its previews. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

bool thread_start(pthread_t *thread, void *(*work)(void *argument), void *argument);
