//! Calls each kind of launch function through the real `cust` crate.

use cust::prelude::*;
use kernels::bodies::{float3, float4, launch, Body, Shift};
use kernels::runtime::{CudaResult, Launch};

fn main() -> CudaResult<()> {
    let _context = cust::quick_init()?;
    let module = Module::from_ptx(include_str!("../../out/rust/kernels.ptx"), &[])?;
    let stream = Stream::new(StreamFlags::DEFAULT, None)?;

    let body = |index| Body { position: float3 { x: 0.0, y: 0.0, z: 1.0 }, mass: f64::from(index) };
    let bodies = DeviceBuffer::from_slice(&(0..128).map(body).collect::<Vec<_>>())?;
    let groups = DeviceBuffer::from_slice(&[bodies.as_device_ptr()])?;
    let (whole, real) = (DeviceBuffer::from_slice(&[0i32])?, DeviceBuffer::from_slice(&[0f32])?);
    let shift = Shift { sign: -1, by: float4 { x: 0.0, y: 0.0, z: 0.0, w: 2.5 } };
    launch::gravity(&module)?.copy_from(&10.0)?;

    let weighing = Launch::new(2, 64).with_shared_bytes(64 * size_of::<f64>());
    unsafe {
        launch::weigh_int(&module, &stream, weighing, bodies.as_device_ptr(), false, whole.as_device_ptr())?;
        launch::weigh_float(&module, &stream, weighing, bodies.as_device_ptr(), true, real.as_device_ptr())?;
        launch::move_(
            &module,
            &stream,
            Launch::new(1, (16, 8)),
            groups.as_device_ptr(),
            shift,
            DevicePointer::null(),
        )?;
        launch::count(&module, &stream, Launch::new(1, 1))?;
        assert!(launch::count(&module, &stream, Launch::new(1, 2000)).is_err());
    }
    stream.synchronize()?;

    let mut launches = 0;
    launch::launches(&module)?.copy_to(&mut launches)?;
    let mut moved = [body(0); 128];
    bodies.copy_to(&mut moved)?;
    let z = moved[127].position.z;
    println!("{} {} {z} {launches}", whole.as_host_vec()?[0], real.as_host_vec()?[0]);
    Ok(())
}
