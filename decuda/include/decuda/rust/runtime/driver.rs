//! What the typed launch functions need of the `cust` crate.

use std::ffi::c_void;

pub use cust::error::CudaResult;
pub use cust::memory::{DeviceCopy, DevicePointer};
pub use cust::module::{Module, Symbol};
pub use cust::stream::Stream;

use super::Launch;

impl Launch {
    /// Queues the kernel that `module` exports as `symbol`, which must take exactly these arguments.
    pub unsafe fn enqueue(
        &self,
        module: &Module,
        stream: &Stream,
        symbol: &str,
        arguments: &[*mut c_void],
    ) -> CudaResult<()> {
        let [grid, block] = [self.grid, self.block].map(|size| (size.x, size.y, size.z));
        let shared_bytes = self.shared_bytes.try_into().or(Err(cust::error::CudaError::InvalidValue))?;
        stream.launch(&module.get_function(symbol)?, grid, block, shared_bytes, arguments)
    }
}

pub fn kernel_argument<T: DeviceCopy>(value: &T) -> *mut c_void {
    std::ptr::from_ref(value).cast_mut().cast()
}
