//! The shape of a launch.

/// CUDA's `dim3` and `uint3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Dim3 {
    pub x: u32,
    pub y: u32,
    pub z: u32,
}

impl From<u32> for Dim3 {
    fn from(x: u32) -> Dim3 {
        Dim3 { x, y: 1, z: 1 }
    }
}

impl From<(u32, u32)> for Dim3 {
    fn from((x, y): (u32, u32)) -> Dim3 {
        Dim3 { x, y, z: 1 }
    }
}

impl From<(u32, u32, u32)> for Dim3 {
    fn from((x, y, z): (u32, u32, u32)) -> Dim3 {
        Dim3 { x, y, z }
    }
}

/// What CUDA writes between `<<<` and `>>>`, less the stream.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Launch {
    pub grid: Dim3,
    pub block: Dim3,
    pub shared_bytes: usize,
}

impl Launch {
    pub fn new(grid: impl Into<Dim3>, block: impl Into<Dim3>) -> Launch {
        Launch { grid: grid.into(), block: block.into(), shared_bytes: 0 }
    }

    /// The same launch with room for `extern __shared__` arrays.
    pub fn with_shared_bytes(self, shared_bytes: usize) -> Launch {
        Launch { shared_bytes, ..self }
    }
}
