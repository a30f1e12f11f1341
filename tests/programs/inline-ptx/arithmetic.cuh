// Instructions on constants.
#pragma once

#define ABC(x, y, z) ".reg .b32 a, b, c; mov.b32 a, " #x "; mov.b32 b, " #y "; mov.b32 c, " #z ";"

__global__ void integers(int* failed_line) {
    uint16_t h;
    uint32_t r;
    uint64_t l;
    asm("add.sat.s32 %0, 0x7fffff00, 0x1000;" : "=r"(r)); CHECK(r == 0x7fffffff);
    asm("sub.sat.s32 %0, -2, 0x7fffffff;" : "=r"(r)); CHECK(r == 0x80000000);
    asm("sub.u16 %0, 1, 3;" : "=h"(h)); CHECK(h == 0xfffe);
    asm("mul.lo.u16 %0, 0xffff, 0xffff;" : "=h"(h)); CHECK(h == 1);
    asm("mul.hi.s32 %0, -5, 7;" : "=r"(r)); CHECK(r == uint32_t(-1));
    asm("mul.hi.u32 %0, -5, 7;" : "=r"(r)); CHECK(r == 6);
    asm("mul.wide.s32 %0, -5, 7;" : "=l"(l)); CHECK(l == uint64_t(-35));
    asm("mad.wide.u32 %0, -5, 7, 0x100000000;" : "=l"(l)); CHECK(l == 0x6ffffffdd + 0x100000000);
    asm("mul.hi.u64 %0, -1, -1;" : "=l"(l)); CHECK(l == 0xfffffffffffffffe);
    asm("mul24.lo.s32 %0, 0x12ffffff, 2;" : "=r"(r)); CHECK(r == 0xfffffffe);
    asm("mad24.hi.u32 %0, 0xffffff, 0xffffff, 1;" : "=r"(r)); CHECK(r == 0xfffffe01);
    asm("sad.s32 %0, -5, 3, 10;" : "=r"(r)); CHECK(r == 18);
    asm("div.s32 %0, -7, 3;" : "=r"(r)); CHECK(r == uint32_t(-2));
    asm("rem.u32 %0, 7, 3;" : "=r"(r)); CHECK(r == 1);
    asm("{ .reg .s32 t; neg.s32 t, 7; abs.s32 %0, t; }" : "=r"(r)); CHECK(r == 7);
    asm("min.u32 %0, -1, 3;" : "=r"(r)); CHECK(r == 3);
    asm("min.s32.relu %0, -1, 3;" : "=r"(r)); CHECK(r == 0);

    asm("add.cc.u32 %0, -1, 1; addc.u32 %0, 0, 0;" : "=r"(r)); CHECK(r == 1);
    asm("add.cc.u64 %0, -1, 1; addc.cc.u64 %0, -1, 0; addc.u64 %0, 0, 0;" : "=l"(l)); CHECK(l == 1);
    asm("sub.cc.u32 %0, 3, 5; subc.u32 %0, 0, 0;" : "=r"(r)); CHECK(r == uint32_t(-1));
    asm("sub.cc.u32 %0, 5, 3; addc.u32 %0, 0, 0;" : "=r"(r)); CHECK(r == 1);
    asm("mad.lo.cc.u32 %0, -1, -1, -1; madc.hi.u32 %0, -1, -1, 0;" : "=r"(r)); CHECK(r == 0xffffffff);

    asm("popc.b64 %0, 0x1ffffffff;" : "=r"(r)); CHECK(r == 33);
    asm("clz.b64 %0, 0x1ffffffff;" : "=r"(r)); CHECK(r == 31);
    asm("brev.b32 %0, 0x12;" : "=r"(r)); CHECK(r == 0x48000000);
    asm("bfind.u32 %0, 0;" : "=r"(r)); CHECK(r == uint32_t(-1));
    asm("bfind.s32 %0, -8;" : "=r"(r)); CHECK(r == 2);
    asm("bfind.shiftamt.u32 %0, 0x12;" : "=r"(r)); CHECK(r == 27);
    asm("bfe.u32 %0, 0xabcdef12, 28, 8;" : "=r"(r)); CHECK(r == 0xa);
    asm("bfe.s32 %0, 0xabcdef12, 12, 4;" : "=r"(r)); CHECK(r == uint32_t(-2));
    asm("bfe.s32 %0, 0xabcdef12, 12, 0;" : "=r"(r)); CHECK(r == 0);
    asm("bfe.u64 %0, 0xab00000000, 32, 9;" : "=l"(l)); CHECK(l == 0xab);
    asm("bfi.b32 %0, 0x1234, -1, 4, 8;" : "=r"(r)); CHECK(r == 0xfffff34f);
    asm("szext.wrap.s32 %0, 0x19, 36;" : "=r"(r)); CHECK(r == 0xfffffff9);
    asm("bmsk.clamp.b32 %0, 28, 40;" : "=r"(r)); CHECK(r == 0xf0000000);
    asm("lop3.b32 %0, 0xf0, 0xcc, 0xaa, (0xf0 & 0xcc) | (0xf0 & 0xaa) | (0xcc & 0xaa);" : "=r"(r)); CHECK(r == 0xe8);
    asm("prmt.b32 %0, 0x33221100, 0x87665544, 0x8f41;" : "=r"(r)); CHECK(r == 0x00ff4411);
    asm("prmt.b32.f4e %0, 0x33221100, 0x77665544, 1;" : "=r"(r)); CHECK(r == 0x44332211);
    asm("prmt.b32.b4e %0, 0x33221100, 0x77665544, 1;" : "=r"(r)); CHECK(r == 0x66770011);
    asm("prmt.b32.ecl %0, 0x33221100, 0x77665544, 2;" : "=r"(r)); CHECK(r == 0x33222222);
    asm("prmt.b32.ecr %0, 0x33221100, 0x77665544, 1;" : "=r"(r)); CHECK(r == 0x11111100);
    asm("shl.b32 %0, 1, 32;" : "=r"(r)); CHECK(r == 0);
    asm("shr.s32 %0, -8, 100;" : "=r"(r)); CHECK(r == uint32_t(-1));
    asm("shr.u64 %0, -8, 63;" : "=l"(l)); CHECK(l == 1);
    asm("shf.l.wrap.b32 %0, 0x9abcdef0, 0x12345678, 36;" : "=r"(r)); CHECK(r == 0x23456789);
    asm("shf.r.clamp.b32 %0, 0x9abcdef0, 0x12345678, 36;" : "=r"(r)); CHECK(r == 0x12345678);
    asm("not.b32 %0, 5; xor.b32 %0, %0, 1; cnot.b32 %0, %0;" : "=r"(r)); CHECK(r == 0);
    asm("dp4a.s32.u32 %0, 0x03ff, 0xff02, 100;" : "=r"(r)); CHECK(r == uint32_t(100 - 2 + 3 * 255));
    asm("dp2a.hi.s32.s32 %0, 0xffff0002, 0x04030201, 0;" : "=r"(r)); CHECK(r == uint32_t(2 * 3 - 4));

    asm("{" ABC(0x01ff0005, 0x03000002, 100) "vabsdiff4.u32.u32.u32.add %0, a, b, c; }" : "=r"(r)); CHECK(r == 360);
    asm("{" ABC(0x01ff0005, 0x03020002, 0) "vadd4.u32.u32.u32.sat %0, a, b, c; }" : "=r"(r)); CHECK(r == 0x04ff0007);
    asm("{" ABC(0x50001, 0xffff, 0x12345678) "vmax2.s32.s32.s32 %0.h0, a.h01, b, c; }" : "=r"(r)); CHECK(r == 0x12340005);
    asm("vshr.u32.u32.u32.clamp.add %0, 0x30, 4, 100;" : "=r"(r)); CHECK(r == 103);
    asm("{ .reg .b32 a; mov.b32 a, 0xf000; vadd.u32.u32.u32.sat %0.b2, a.b1, 100, 0x12345678; }" : "=r"(r)); CHECK(r == 0x12ff5678);

    asm("{ .reg .pred p, q; setp.lt.s32 p|q, -1, 0; selp.u32 %0, 1, 2, q; }" : "=r"(r)); CHECK(r == 2);
    asm("{ .reg .pred p; setp.hi.u32 p, -1, 0; setp.eq.xor.b32 p, 4, 4, !p; selp.u32 %0, 1, 2, p; }" : "=r"(r)); CHECK(r == 1);
    asm("set.ge.u32.s32 %0, 4, 4;" : "=r"(r)); CHECK(r == uint32_t(-1));
    asm("slct.b32.s32 %0, 8, 9, -1;" : "=r"(r)); CHECK(r == 9);
    asm("mov.b64 %0, {0x55667788, 0x11223344};" : "=l"(l)); CHECK(l == 0x1122334455667788);
    asm("mov.b64 {_, %0}, 0x1122334455667788;" : "=r"(r)); CHECK(r == 0x11223344);
    asm("cvt.s32.s8 %0, 0x180;" : "=r"(r)); CHECK(r == 0xffffff80);
    asm("cvt.sat.u8.s32 %0, -3;" : "=r"(r)); CHECK(r == 0);
    asm("cvt.sat.s32.u64 %0, -3;" : "=r"(r)); CHECK(r == 0x7fffffff);
    asm("cvt.pack.sat.s8.s32.b32 %0, -1000, 1000, 0x12345678;" : "=r"(r)); CHECK(r == 0x5678807f);
}

__global__ void reals(int* failed_line) {
    uint16_t h;
    uint32_t r;
    uint64_t l;
    asm("add.rp.f32 %0, 1.0, 0f30000000;" : "=r"(r)); CHECK(r == 0x3f800001);
    asm("sub.rz.f32 %0, 1.0, 0f30000000;" : "=r"(r)); CHECK(r == 0x3f7fffff);
    asm("mul.ftz.f32 %0, 0f80000001, 4.0;" : "=r"(r)); CHECK(r == 0x80000000);
    asm("fma.rn.sat.f32 %0, 2.0, 3.0, -1.5;" : "=r"(r)); CHECK(r == 0x3f800000);
    asm("div.rz.f32 %0, 1.0, 3.0;" : "=r"(r)); CHECK(r == 0x3eaaaaaa);
    asm("sqrt.rn.f64 %0, 9.0;" : "=l"(l)); CHECK(l == 0x4008000000000000);
    asm("min.f32 %0, 0.0, 0f80000000;" : "=r"(r)); CHECK(r == 0x80000000);
    asm("max.f32 %0, 0f7fc00000, 2.0;" : "=r"(r)); CHECK(r == 0x40000000);
    asm("max.NaN.f32 %0, 0f7fc00000, 2.0;" : "=r"(r)); CHECK(r == 0x7fffffff);
    asm("copysign.f32 %0, -1.0, 2.0;" : "=r"(r)); CHECK(r == 0xc0000000);
    asm("{ .reg .pred p; testp.subnormal.f32 p, 0f00000001; selp.u32 %0, 1, 2, p; }" : "=r"(r)); CHECK(r == 1);
    asm("{ .reg .pred p; setp.ne.f32 p, 0f7fc00000, 1.0; selp.u32 %0, 1, 2, p; }" : "=r"(r)); CHECK(r == 2);
    asm("set.ltu.f32.f32 %0, 0f7fc00000, 1.0;" : "=r"(r)); CHECK(r == 0x3f800000);

    asm("cvt.rni.s32.f32 %0, 2.5;" : "=r"(r)); CHECK(r == 2);
    asm("cvt.rmi.s32.f64 %0, -2.5;" : "=r"(r)); CHECK(r == uint32_t(-3));
    asm("cvt.rzi.sat.u8.f32 %0, 300.0;" : "=r"(r)); CHECK(r == 255);
    asm("cvt.rp.f32.u32 %0, 0x1000001;" : "=r"(r)); CHECK(r == 0x4b800001);
    asm("cvt.rpi.f32.f32 %0, 2.5;" : "=r"(r)); CHECK(r == 0x40400000);
    asm("cvt.rz.f32.f64 %0, 0.1;" : "=r"(r)); CHECK(r == 0x3dcccccc);
    asm("cvt.rp.f16.f32 %0, 1.0001;" : "=h"(h)); CHECK(h == 0x3c01);
    asm("cvt.rp.f16.s32 %0, 2049;" : "=h"(h)); CHECK(h == 0x6801);
    asm("cvt.rn.f16x2.f32 %0, 1.0, -2.0;" : "=r"(r)); CHECK(r == 0x3c00c000);
    asm("cvt.rn.relu.bf16x2.f32 %0, 1.0, -2.0;" : "=r"(r)); CHECK(r == 0x3f800000);
    asm("cvt.rna.tf32.f32 %0, 0f3f801000;" : "=r"(r)); CHECK(r == 0x3f802000);
    asm("cvt.rn.satfinite.e4m3x2.f32 %0, 1000.0, 1.0;" : "=h"(h)); CHECK(h == 0x7e38);
    asm("{ .reg .b16 e; mov.b16 e, 0x7e38; cvt.rn.f16x2.e4m3x2 %0, e; }" : "=r"(r)); CHECK(r == 0x5f003c00);
    asm("{ .reg .b16 h; mov.b16 h, 0xc000; cvt.f32.f16 %0, h; }" : "=r"(r)); CHECK(r == 0xc0000000);
    asm("{ .reg .b32 a; mov.b32 a, 0x3c004000; fma.rn.f16x2 %0, a, a, a; }" : "=r"(r)); CHECK(r == 0x40004600);
    asm("{ .reg .b16 a; mov.b16 a, 0x4000; add.bf16 %0, a, a; }" : "=h"(h)); CHECK(h == 0x4080);
    asm("{ .reg .b32 a, b; mov.b32 a, 0x3c004000; mov.b32 b, 0x3c003c00; set.gt.u32.f16x2 %0, a, b; }" : "=r"(r)); CHECK(r == 0x0000ffff);

    float x;
    asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(x) : "f"(3.0f));
    CHECK(x > 7.999f && x < 8.001f);
}
