NVCC ?= nvcc
CUDA_PATH ?= /usr/local/cuda
NVCCFLAGS = -O2 -gencode arch=compute_80,code=sm_80 -MMD -MP

all: c_caller loader linked

libcounter.so: counter.cu
	$(NVCC) $(NVCCFLAGS) -DSTEP=5 -shared -Xcompiler -fPIC,-fvisibility=hidden $< -o $@

c_caller: c_caller.c libcounter.so
	$(CC) -std=c99 -Wall -Werror -I$(CUDA_PATH)/include $< -L. -lcounter -L$(CUDA_PATH)/lib64 -lcudart -Wl,-rpath,$(CURDIR) -o $@

loader: loader.cpp
	$(NVCC) -std=c++14 $< -o $@

%.o: %.cu
	$(NVCC) $(NVCCFLAGS) -dc $<

libshapes.a: shapes.o
	$(NVCC) -lib $^ -o $@

device.o: linked.o kernels.o libshapes.a
	$(NVCC) -arch=sm_80 -dlink linked.o kernels.o -L. -lshapes -o $@

linked: linked.o kernels.o device.o libshapes.a
	$(CXX) $^ -L$(CUDA_PATH)/lib64 -lcudart_static -lrt -lpthread -ldl -o $@

-include $(wildcard *.d)
