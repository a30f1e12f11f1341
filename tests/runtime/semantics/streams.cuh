#pragma once
#include "check.cuh"

inline cudaStream_t new_stream(unsigned flags = cudaStreamDefault) {
    cudaStream_t stream;
    OK(cudaStreamCreateWithFlags(&stream, flags));
    return stream;
}

// The second launch must wait for the first, which is held up.
inline void check_follows(cudaStream_t leader, cudaStream_t follower) {
    int* number = zeroed();
    Gate gate(leader);
    append_digit<<<1, 1, 0, leader>>>(number, 1);
    append_digit<<<1, 1, 0, follower>>>(number, 2);
    GIVES(cudaErrorNotReady, cudaStreamQuery(follower));
    gate.open();
    OK(cudaStreamSynchronize(follower));
    OK(cudaStreamQuery(leader));
    CHECK(value_at(number) == 12);
}

// The second launch must finish while the first is held up.
inline void check_overtakes(cudaStream_t held, cudaStream_t other) {
    int* number = zeroed();
    Gate gate(held);
    append_digit<<<1, 1, 0, held>>>(number, 1);
    append_digit<<<1, 1, 0, other>>>(number, 2);
    OK(cudaStreamSynchronize(other));
    GIVES(cudaErrorNotReady, cudaStreamQuery(held));
    gate.open();
    OK(cudaDeviceSynchronize());
    CHECK(value_at(number) == 21);
}

inline void check_destroyed_stream_finishes() {
    int* number = zeroed();
    const cudaStream_t stream = new_stream();
    Gate gate(stream);
    append_digit<<<1, 1, 0, stream>>>(number, 7);
    OK(cudaStreamDestroy(stream));
    gate.open();
    CHECK(value_at(number) == 7);
}

inline void check_callback_sees_earlier_work(cudaStream_t stream) {
    struct Seen { int* pinned; int value; cudaStream_t stream; } seen = {};
    int* number = zeroed();
    OK(cudaMallocHost(&seen.pinned, sizeof(int)));
    append_digit<<<1, 1, 0, stream>>>(number, 4);
    OK(cudaMemcpyAsync(seen.pinned, number, sizeof(int), cudaMemcpyDeviceToHost, stream));
    OK(cudaStreamAddCallback(stream, [](cudaStream_t own, cudaError_t, void* data) {
        Seen& seen = *static_cast<Seen*>(data);
        seen.value = std::exchange(*seen.pinned, 5);
        seen.stream = own;
    }, &seen, 0));
    OK(cudaMemcpyAsync(number, seen.pinned, sizeof(int), cudaMemcpyHostToDevice, stream));
    OK(cudaStreamSynchronize(stream));
    CHECK(seen.value == 4 && seen.stream == stream && value_at(number) == 5);
}

inline void test_streams() {
    const cudaStream_t first = new_stream(), second = new_stream(), non_blocking = new_stream(cudaStreamNonBlocking);
    check_follows(first, first);
    check_follows(first, 0);
    check_follows(0, first);
    check_follows(cudaStreamLegacy, cudaStreamPerThread);
    check_overtakes(first, second);
    check_overtakes(0, non_blocking);
    check_overtakes(non_blocking, 0);
    check_destroyed_stream_finishes();
    check_callback_sees_earlier_work(non_blocking);

    unsigned flags;
    OK(cudaStreamGetFlags(non_blocking, &flags));
    CHECK(flags == cudaStreamNonBlocking);
    GIVES(cudaErrorInvalidResourceHandle, cudaStreamDestroy(0));
}

inline void test_events() {
    const cudaStream_t producer = new_stream(cudaStreamNonBlocking), consumer = new_stream(cudaStreamNonBlocking);
    cudaEvent_t start, made, untimed;
    OK(cudaEventCreate(&start));
    OK(cudaEventCreate(&made));
    OK(cudaEventCreate(&untimed, cudaEventDisableTiming));
    float milliseconds = -1;

    // An event that was never recorded has happened, at no time.
    OK(cudaEventQuery(made));
    OK(cudaEventSynchronize(made));
    OK(cudaStreamWaitEvent(consumer, made));
    GIVES(cudaErrorInvalidResourceHandle, cudaEventElapsedTime(&milliseconds, start, made));

    int* number = zeroed();
    OK(cudaEventRecord(start, producer));
    OK(cudaEventSynchronize(start));
    Gate gate(producer);
    append_digit<<<1, 1, 0, producer>>>(number, 1);
    OK(cudaEventRecord(made, producer));
    OK(cudaEventRecord(untimed, producer));
    OK(cudaStreamWaitEvent(consumer, untimed));
    OK(cudaEventRecord(untimed, 0));  // the wait is for the earlier record
    append_digit<<<1, 1, 0, consumer>>>(number, 2);
    GIVES(cudaErrorNotReady, cudaEventQuery(made));
    GIVES(cudaErrorNotReady, cudaEventElapsedTime(&milliseconds, start, made));
    gate.open();
    OK(cudaStreamSynchronize(consumer));
    CHECK(value_at(number) == 12);

    OK(cudaEventElapsedTime(&milliseconds, start, made));
    CHECK(milliseconds >= 15);  // the gate stayed shut for 20
    GIVES(cudaErrorInvalidResourceHandle, cudaEventElapsedTime(&milliseconds, start, untimed));

    // An idle stream has a clock too.
    OK(cudaEventRecord(start));
    OK(cudaEventSynchronize(start));
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    OK(cudaEventRecord(made));
    OK(cudaEventSynchronize(made));
    OK(cudaEventElapsedTime(&milliseconds, start, made));
    CHECK(milliseconds >= 15);
    OK(cudaEventDestroy(made));
}

inline void test_threads() {
    std::vector<std::thread> threads;
    GIVES(cudaErrorInvalidDevice, cudaSetDevice(-1));
    cudaSetDevice(-1);
    for (int digit = 1; digit <= 4; ++digit)
        threads.emplace_back([digit] {
            OK(cudaPeekAtLastError());  // each thread has its own
            for (int round = 0; round < 10; ++round) {
                const cudaStream_t stream = round % 2 ? new_stream() : cudaStreamPerThread;
                int* number = zeroed();
                for (int launch = 0; launch < 3; ++launch) append_digit<<<1, 1, 0, stream>>>(number, digit);
                CHECK(value_at(number) == 111 * digit);
                OK(cudaFree(number));
                if (round % 2) OK(cudaStreamDestroy(stream));
            }
        });
    for (std::thread& thread : threads) thread.join();
    CHECK(cudaGetLastError() == cudaErrorInvalidDevice);
}
