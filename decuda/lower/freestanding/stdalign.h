// C++ has these built in.
