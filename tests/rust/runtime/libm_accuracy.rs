//! Compares the maths that a GPU gets with the C library's. Prints each function's worst error in ulps.

mod runtime {
    pub use decuda::runtime::math;
}
include!(env!("LIBM_MODULE"));

use runtime::math;

const SAMPLES: usize = 60_000;
#[rustfmt::skip]
const EDGES: [f64; 26] = [
    0.0, 5e-324, 1e-310, f64::MIN_POSITIVE, 1e-200, 1e-20, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 10.0, 171.5, 709.7,
    710.4, 745.0, 1e9, 9007199254740993.0, 1e22, 1e300, f64::MAX, f64::INFINITY, f64::NAN, std::f64::consts::PI,
];

/// The edges with both signs, then numbers of every magnitude, moderate ones and ones near 1.
fn inputs(mut state: u64) -> impl Iterator<Item = f64> {
    let random = (0..SAMPLES).map(move |index| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let unit = (state as i64) as f64 / 2f64.powi(63);
        [f64::from_bits(state), unit, 8.0 * unit, 180.0 * unit, 1.0 + unit / 64.0, 1e6 * unit][index % 6]
    });
    EDGES.into_iter().flat_map(|edge| [edge, -edge]).chain(random)
}

fn pairs() -> impl Iterator<Item = (f64, f64)> {
    let edges = || inputs(0).take(2 * EDGES.len());
    let shifted = (0..3).flat_map(|shift| inputs(1).zip(inputs(2).skip(shift)).step_by(5));
    edges().flat_map(move |x| edges().map(move |y| (x, y))).chain(shifted)
}

/// Below `floor`, errors count against that magnitude. A wrong sign of zero or a stray NaN is infinite.
fn ulps(ours: f64, theirs: f64, floor: f64) -> f64 {
    if ours.to_bits() == theirs.to_bits() || (ours.is_nan() && theirs.is_nan()) {
        return 0.0;
    }
    let scale = theirs.abs().max(floor);
    let error = (ours - theirs).abs() / (scale.next_up() - scale);
    if error > 0.0 { error } else { f64::INFINITY }
}

fn report<T: std::fmt::Debug>(name: &str, errors: impl Iterator<Item = (f64, T)>) {
    let (error, input) = errors.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    println!("{name} {error} at {input:?}");
}

macro_rules! compare {
    ($($name:ident)*; $($binary:ident)*) => {
        $(report(stringify!($name), inputs(0).map(|x| (ulps(libm::$name(x), math::$name(x), 0.0), x)));)*
        $(report(stringify!($binary), pairs().map(|(x, y)| (ulps(libm::$binary(x, y), math::$binary(x, y), 0.0), (x, y))));)*
    };
}

/// In the ulps of a `f32`.
fn gang_exp_error(x: f32) -> f64 {
    let ([ours], exact) = (unsafe { decuda::runtime::processor::gang::exp(0, [x]) }, f64::from(x).exp());
    let nearest = exact as f32;
    if ours == nearest || (ours.is_nan() && x.is_nan()) {
        return 0.0;
    }
    let error = (f64::from(ours) - exact).abs() / f64::from(nearest.next_up() - nearest);
    if error.is_nan() { f64::INFINITY } else { error }
}

fn main() {
    report("gang_exp", inputs(0).map(|x| (gang_exp_error(x as f32), x)));
    compare!(
        cbrt exp exp2 exp10 expm1 log log2 log10 log1p sin cos tan asin acos atan
        sinh cosh tanh asinh acosh atanh erf erfc tgamma;
        pow atan2 hypot fmod remainder
    );
    report("lgamma", inputs(0).map(|x| (ulps(libm::lgamma(x), math::lgamma(x), 0.25), x)));
    let scalings = inputs(0).zip((-2300..2300).step_by(7).cycle());
    report("ldexp", scalings.map(|(x, n)| (ulps(libm::ldexp(x, n), math::ldexp(x, n), 0.0), (x, n))));
}
