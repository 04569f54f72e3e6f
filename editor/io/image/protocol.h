/* The messages between a program and its decoder process, which has a socket as standard input. */
#pragma once

#include "model/pack/image-decoder.h"

#include <errno.h>
#include <sys/socket.h>

/* The bytes of the file follow. */
typedef struct {
    uint64_t file_size;
    BnImageRequest request;
} BnImageRequestHeader;

/* The pixels follow, for a successful BN_IMAGE_DECODE. */
typedef struct {
    BnImageStatus status;
    bool is_vector;
    double width;
    double height;
    char detail[256];
} BnImageReplyHeader;

/* These transfer exactly `size` bytes. False where the other process has closed the socket. */

static inline bool bn_socket_send(int descriptor, const void *data, size_t size)
{
    for (size_t offset = 0; offset < size;) {
        const ssize_t count =
            send(descriptor, (const char *)data + offset, size - offset, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return false;
        offset += MAX(count, 0);
    }
    return true;
}

static inline bool bn_socket_receive(int descriptor, void *data, size_t size)
{
    for (size_t offset = 0; offset < size;) {
        const ssize_t count = recv(descriptor, (char *)data + offset, size - offset, MSG_WAITALL);
        if (count == 0 || (count < 0 && errno != EINTR))
            return false;
        offset += MAX(count, 0);
    }
    return true;
}
