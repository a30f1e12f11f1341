//! A launch of a kernel's vector code, which runs a whole block in one call.

use std::alloc::Layout;
use std::mem::MaybeUninit;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::LazyLock;

use super::block;
use super::grid::{Fault, CORES};
use crate::runtime::{Dim3, Launch};

/// Enough to even out the cores, and few enough that each works on long runs of memory.
const CLAIMS_PER_CORE: u64 = 16;
/// With fewer threads along x, most lanes would be idle.
const NARROWEST_BLOCK: u32 = 3;
/// The translation counts on `blockIdx.x * blockDim.x + threadIdx.x` being an `int`.
const MOST_THREADS_ALONG_X: u64 = (1 << 31) - 1024;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Instructions {
    None,
    /// AVX2 with FMA, or NEON.
    Narrow,
    Avx512,
}

/// The most that a value of `DECUDA_RUST_VECTORS` allows.
pub const fn allowed_by(setting: Option<&str>) -> Instructions {
    let Some(setting) = setting else { return Instructions::Avx512 };
    match setting.as_bytes() {
        b"none" => Instructions::None,
        b"avx2" => Instructions::Narrow,
        _ => Instructions::Avx512,
    }
}

static INSTRUCTIONS: LazyLock<Instructions> = LazyLock::new(|| {
    let wanted = allowed_by(std::env::var("DECUDA_RUST_VECTORS").ok().as_deref());
    if wanted < best_instructions() { wanted } else { best_instructions() }
});

#[cfg(target_arch = "x86_64")]
fn best_instructions() -> Instructions {
    macro_rules! has {
        ($($feature:tt)*) => { $(is_x86_feature_detected!($feature))&&* };
    }
    let has_narrow = has!("avx2" "fma" "bmi1" "bmi2" "lzcnt" "popcnt");
    match (has_narrow, has!("avx512f" "avx512vl" "avx512bw" "avx512dq" "avx512cd")) {
        (false, _) => Instructions::None,
        (true, false) => Instructions::Narrow,
        (true, true) => Instructions::Avx512,
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn best_instructions() -> Instructions {
    Instructions::Narrow
}

/// The gangs of a block.
pub struct Gangs {
    pub count: i32,
    /// The `threadIdx` of each one's first lane.
    pub firsts: *const u32,
    pub state: *mut u8,
}

impl Launch {
    /// What gangs of this width can run it with.
    pub fn instructions(&self, width: u32) -> Instructions {
        let Launch { grid, block, .. } = *self;
        let fits = self.is_valid()
            && (width < 32 || block.x % 32 == 0)
            && block.x >= NARROWEST_BLOCK
            && u64::from(grid.x) * u64::from(block.x) <= MOST_THREADS_ALONG_X;
        if fits { *INSTRUCTIONS } else { Instructions::None }
    }

    /// Each core runs as the only thread of a block, which gives it a guarded stack and a way to fail.
    pub unsafe fn run_in_gangs(&self, width: u32, state: Layout, kernel: &dyn Fn(&Gangs)) -> Result<(), Fault> {
        let shape = Dim3 { x: self.block.x.div_ceil(width), ..self.block };
        let firsts: Vec<Dim3> = shape.positions().map(|gang| Dim3 { x: gang.x * width, ..gang }).collect();
        let (blocks, next) = (self.grid.volume(), AtomicU64::new(0));
        let cores = blocks.min(*CORES as u64);
        let (batch, bytes) = (blocks.div_ceil(cores * CLAIMS_PER_CORE), firsts.len() * state.size());
        let mut memory = Vec::<MaybeUninit<u8>>::with_capacity(cores as usize * bytes + state.align());
        let states = memory.as_mut_ptr().add(memory.as_ptr().align_offset(state.align()));

        let work = || {
            let state = states.add(block::BLOCK_IDX.get().x as usize * bytes).cast();
            let gangs = Gangs { count: firsts.len() as i32, firsts: firsts.as_ptr().cast(), state };
            block::GRID_DIM.set(self.grid);
            block::BLOCK_DIM.set(self.block);
            loop {
                let first = next.fetch_add(batch, Relaxed);
                if first >= blocks || block::has_failed() {
                    return;
                }
                let mut index = self.grid.position_of(first);
                for _ in first..blocks.min(first + batch) {
                    block::BLOCK_IDX.set(index);
                    kernel(&gangs);
                    index = self.grid.position_after(index);
                }
            }
        };
        Launch { grid: (cores as u32).into(), block: 1.into(), ..*self }.run_threads(&work, false)
    }
}

/// Runs a launch, and gives its `Result`. Vector code is compiled for each set of instructions that the build allows.
#[macro_export]
#[doc(hidden)]
macro_rules! run_kernel {
    ($launch:ident, $kernel:ident($($parameter:ident: $type:ty),*)) => {
        $launch.run_on_cpu(&move || self::$kernel($($parameter),*))
    };
    ($launch:ident, $kernel:ident($($parameter:ident: $type:ty),*), $block:ident: [$state:ty; $width:literal]) => {{
        use $crate::runtime::processor::vector_launch::{self as __vectors, Gangs as __Gangs, Instructions as __Set};
        const __BUILT: __Set = __vectors::allowed_by(option_env!("DECUDA_RUST_VECTORS"));
        #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,fma,bmi1,bmi2,lzcnt,popcnt"))]
        unsafe fn __narrow(__gangs: &__Gangs, $($parameter: &$type),*) {
            self::$block($(*$parameter,)* __Set::Narrow as i32, __gangs.count, __gangs.firsts, __gangs.state.cast())
        }
        #[cfg(target_arch = "x86_64")]
        #[target_feature(enable = "avx512f,avx512vl,avx512bw,avx512dq,avx512cd,bmi1,bmi2,lzcnt,popcnt")]
        unsafe fn __wide(__gangs: &__Gangs, $($parameter: &$type),*) {
            self::$block($(*$parameter,)* __Set::Avx512 as i32, __gangs.count, __gangs.firsts, __gangs.state.cast())
        }
        let __state = ::std::alloc::Layout::new::<$state>();
        match $launch.instructions($width) {
            #[cfg(target_arch = "x86_64")]
            __Set::Avx512 if const { matches!(__BUILT, __Set::Avx512) } => {
                $launch.run_in_gangs($width, __state, &|__gangs| __wide(__gangs, $(&$parameter),*))
            }
            __Set::Avx512 | __Set::Narrow if const { !matches!(__BUILT, __Set::None) } => {
                $launch.run_in_gangs($width, __state, &|__gangs| __narrow(__gangs, $(&$parameter),*))
            }
            _ => $launch.run_on_cpu(&move || self::$kernel($($parameter),*)),
        }
    }};
}

pub use run_kernel;
