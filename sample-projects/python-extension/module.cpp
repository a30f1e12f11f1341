#include <Python.h>

#include <vector>

#include "steps.hpp"

static PyObject* steps(PyObject*, PyObject* arguments) {
    int count;
    if (!PyArg_ParseTuple(arguments, "i", &count)) return nullptr;
    if (count < 1) return PyErr_Format(PyExc_ValueError, "the count must be positive");

    std::vector<int> counted(count);
    if (const char* error = count_steps(counted.data(), count)) return PyErr_Format(PyExc_RuntimeError, "%s", error);

    PyObject* list = PyList_New(count);
    for (int i = 0; list && i < count; ++i) PyList_SET_ITEM(list, i, PyLong_FromLong(counted[i]));
    return list;
}

static PyMethodDef methods[] = {
    {"steps", steps, METH_VARARGS, "steps(count): the number of Collatz steps from each of 1 to count."},
    {},
};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "collatz", nullptr, 0, methods};

PyMODINIT_FUNC PyInit_collatz() { return PyModule_Create(&definition); }
