#include "ui/scenery/animal_art.h"

#include "ui/scenery/ground_art.h"

#include <QLineF>

#include <utility>

namespace guesswork::ui::scenery {
namespace {

constexpr QRgb eyeColour = 0x241A1C;

void drawShutEye(const Sketch& on, QPointF at, qreal radius, QRgb lid = eyeColour) {
    on.line({at - QPointF(radius * 1.2, 0), at + QPointF(0, radius * 0.8), at + QPointF(radius * 1.2, 0)},
            lid, radius * 0.6);
}

void drawBeadyEye(const Sketch& on, QPointF at, qreal radius) {
    if (on.night) {
        drawShutEye(on, at, radius);
        return;
    }
    on.dot(at, radius, eyeColour);
    on.dot(at + QPointF(0.3, -0.35) * radius, radius * 0.36, 0xFFFFFF);
}

void drawRoundEye(const Sketch& on, QPointF at, qreal radius) {
    on.dot(at, radius, 0xFFFFFF);
    drawBeadyEye(on, at, radius * 0.58);
}

} // namespace

void drawSheep(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    drawShadow(it, {}, 36);
    for (const qreal leg : {-17.0, -8.0, 9.0, 18.0}) {
        it.line({{leg, -16}, {leg, -2}}, 0x5A4A50, 5);
    }
    for (int curl = 0; curl < 10; ++curl) {
        const QPointF round = QLineF::fromPolar(1, 36 * curl).p2();
        it.dot({round.x() * 23, -32 + round.y() * 13}, 10.5, round.y() > 0.3 ? 0xE6E6EE : 0xFFFFFF);
    }
    it.oval({0, -33}, 25, 14, 0xFFFFFF);
    it.fill(leafBetween({24, -45}, {9, -38}, 0.55), 0x5A4A50);
    it.fill(leafBetween({38, -45}, {52, -39}, 0.55), 0x5A4A50);
    it.oval({31, -37}, 11.5, 13.5, 0x6B5A60);
    it.oval({31, -50}, 10, 6, 0xFFFFFF);
    drawRoundEye(it, {26.5, -39}, 3.6);
    drawRoundEye(it, {36, -39}, 3.6);
    it.oval({31.5, -30}, 2.6, 1.8, 0xF5A3B0);
}

void drawRabbit(const Sketch& on, QPointF at, qreal size) {
    constexpr QRgb coat = 0xD9B48F;
    const Sketch it(on, at, size);
    drawShadow(it, {}, 24);
    it.dot({-20, -10}, 7, 0xFFFFFF);
    it.blob({{-18, -3}, {-14, -24}, {6, -30}, {15, -14}, {12, -1}}, coat);
    it.oval({8, -14}, 6, 10, 0xFFF3E0);
    it.oval({0, -2}, 11, 3.6, 0xC49B72);
    for (const QPointF tip : {QPointF(-4, -72), {16, -75}}) {
        it.fill(leafBetween({9, -40}, tip, 0.34), coat);
        it.fill(leafBetween({9, -44}, tip * 0.92, 0.18), 0xF7B6B9);
    }
    it.oval({12, -36}, 14, 11.5, coat);
    drawBeadyEye(it, {15, -38}, 2.5);
    it.dot({25, -35}, 2.2, 0xE87C8A);
}

void drawButterfly(const Sketch& on, QPointF at, qreal size, QRgb wings) {
    if (on.night) {
        return;
    }
    const Sketch it(on, at, size, 20);
    for (const qreal side : {-1.0, 1.0}) {
        const Sketch wing(it, {}, side);
        wing.blob({{0, 0}, {0, 0}, {8, -14}, {17, -10}, {11, 1}, {13, 9}, {5, 11}}, wings);
        wing.dot({11, -7}, 2.6, 0xFFFFFF);
    }
    it.line({{0, -7}, {0, 7}}, 0x4A3540, 2.8);
}

void drawFox(const Sketch& on, QPointF at, qreal size) {
    constexpr QRgb coat = 0xF07F2E;
    const Sketch it(on, at, size);
    drawShadow(it, {-8, 0}, 40);
    it.blob({{-8, -3}, {-38, -4}, {-54, -24}, {-48, -52}, {-48, -52}, {-30, -34}, {-20, -18}}, 0xE06A22);
    it.blob({{-48, -52},
             {-48, -52},
             {-54, -27},
             {-54, -27},
             {-45, -33},
             {-45, -33},
             {-41, -28},
             {-41, -28},
             {-34, -39},
             {-34, -39}},
            0xFFF6EA);
    it.blob({{-19, -2}, {-15, -28}, {0, -48}, {15, -30}, {17, -2}}, coat);
    it.blob({{-7, -40}, {12, -40}, {3, -12}, {3, -12}}, 0xFFF6EA);
    for (const qreal side : {-1.0, 1.0}) {
        const Sketch half(it, {3, 0}, side);
        half.line({{7, -10}, {7, -2}}, 0x4A3030, 6);
        half.solid(facetThrough({{5, -66}, {19, -82}, {20, -58}}), 0x4A3030, coat, 4);
    }
    it.blob({{3, -70}, {21, -64}, {30, -50}, {30, -50}, {3, -37}, {-24, -50}, {-24, -50}, {-15, -64}}, coat);
    for (const qreal side : {-1.0, 1.0}) {
        const Sketch half(it, {3, 0}, side);
        half.blob({{27, -50}, {27, -50}, {11, -50}, {0, -42}, {0, -42}, {0, -36}, {0, -36}, {16, -40}},
                  0xFFF6EA);
        drawBeadyEye(half, {9.5, -55}, 2.6);
    }
    it.oval({3, -42}, 3.6, 2.8, eyeColour);
}

void drawOwl(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    it.blob({{0, 0},
             {17, -12},
             {18, -34},
             {18, -50},
             {18, -50},
             {0, -44},
             {-18, -50},
             {-18, -50},
             {-18, -34},
             {-17, -12}},
            0xB68B62);
    it.oval({0, -13}, 10, 11, 0xF3DFBF);
    for (const qreal side : {-8.0, 8.0}) {
        it.dot({side, -32}, 8.4, on.night ? QColor(0xFFE27A) : QColor(0xFFF3DC));
        on.night ? it.dot({side, -32}, 4, eyeColour)
                 : drawShutEye(it, {side, -32}, 3.4); // It keeps other hours.
    }
    it.facet({{-3, -27}, {3, -27}, {0, -20}}, 0xF59E1B);
}

void drawDuck(const Sketch& on, QPointF at, qreal size, QRgb feathers) {
    const Sketch it(on, at, size);
    it.stroke(ovalAt({0, -1}, 31, 6), {0xFFFFFF, 0.55}, 2);
    it.blob({{-27, -24}, {-27, -24}, {-8, -19}, {14, -22}, {23, -9}, {12, 1}, {-16, 0}}, feathers);
    it.blob({{-14, -14}, {-14, -14}, {6, -15}, {6, -5}, {-6, -5}}, {0xB98A3C, 0.25});
    it.oval({27, -30}, 8, 3.4, 0xF58A1F);
    it.dot({13, -32}, 11.5, feathers);
    drawBeadyEye(it, {17, -34}, 2.2);
}

void drawFrog(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    it.oval({0, 1}, 32, 9, 0x2E8F55);
    it.oval({0, -15}, 18, 15, 0x7ED348);
    it.oval({0, -7}, 10, 7, 0xE5F7B5);
    for (const qreal side : {-1.0, 1.0}) {
        const Sketch half(it, {}, side);
        half.oval({18, -6}, 7, 7, 0x63B93A);
        half.dot({9, -30}, 7.4, 0x7ED348);
        drawRoundEye(half, {9, -30}, 5);
    }
    it.line({{-9, -20}, {0, -16}, {9, -20}}, 0x2C6B24, 1.8);
}

void drawCrab(const Sketch& on, QPointF at, qreal size) {
    constexpr QRgb shell = 0xF0543C;
    const Sketch it(on, at, size);
    drawShadow(it, {}, 34);
    for (const qreal side : {-1.0, 1.0}) {
        const Sketch half(it, {}, side);
        half.line({{14, -12}, {27, -11}, {32, -1}}, 0xCF3C2A, 3.4);
        half.line({{12, -9}, {20, -6}, {22, 1}}, 0xCF3C2A, 3.4);
        half.line({{16, -18}, {28, -22}, {31, -32}}, 0xCF3C2A, 4);
        half.blob({{31, -28},
                   {22, -37},
                   {27, -49},
                   {27, -49},
                   {31, -39},
                   {31, -39},
                   {38, -47},
                   {38, -47},
                   {40, -35}},
                  shell);
        half.line({{7, -24}, {8, -33}}, shell, 3);
        drawRoundEye(half, {8, -35}, 5.2);
    }
    it.oval({0, -15}, 21, 13, shell);
    it.line({{-6, -16}, {0, -12}, {6, -16}}, 0x7A1F16, 1.8);
}

void drawWhale(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size);
    it.blob({{-46, 0},
             {-46, 0},
             {-66, -16},
             {-70, -30},
             {-70, -30},
             {-86, -46},
             {-86, -46},
             {-66, -40},
             {-66, -40},
             {-50, -50},
             {-50, -50},
             {-58, -30},
             {-58, -30},
             {-40, -18},
             {0, -44},
             {42, -36},
             {58, 0},
             {58, 0}},
            it.fade({0, -44}, 0x4A6FC4, {0, 0}, 0x3355A6));
    it.blob({{14, 0}, {14, 0}, {34, -8}, {56, -13}, {56, -13}, {58, 0}, {58, 0}}, 0xDCEBFF);
    drawRoundEye(it, {26, -20}, 4.6);
    for (const qreal side : {-1.0, 1.0}) {
        Sketch(it, {16, -48}, side).line({{0, 0}, {5, -20}, {16, -25}, {22, -17}}, {0xFFFFFF, 0.9}, 4);
    }
    it.line({{-60, 1}, {68, 1}}, {0xFFFFFF, 0.75}, 3.5);
}

void drawBat(const Sketch& on, QPointF at, qreal size) {
    const Sketch it(on, at, size, -8);
    for (const qreal side : {-1.0, 1.0}) {
        const Sketch half(it, {}, side);
        half.blob({{6, -4},
                   {6, -4},
                   {26, -20},
                   {48, -4},
                   {48, -4},
                   {37, -3},
                   {33, 6},
                   {33, 6},
                   {24, 2},
                   {18, 10},
                   {18, 10},
                   {6, 6},
                   {6, 6}},
                  0xC9A0E8);
        half.facet({{2, -10}, {11, -23}, {12, -5}}, 0x9D6FD1);
    }
    it.oval({}, 13, 14, 0x9D6FD1);
    drawRoundEye(it, {-5, -3}, 4);
    drawRoundEye(it, {5, -3}, 4);
    it.line({{-3, 5}, {0, 6.6}, {3, 5}}, eyeColour, 1.4);
}

void drawDragon(const Sketch& on, QPointF at, qreal size) {
    constexpr QRgb scales = 0x4CC38A;
    constexpr QRgb darker = 0x2F9C6E;
    constexpr QRgb horn = 0xFFD166;
    const Sketch it(on, at, size);
    it.glow({0, -6}, 130, 0xFFC94D, 0.4);
    it.blob({{-112, 12}, {-60, -14}, {50, -14}, {112, 12}, {0, 22}}, 0xE9A825);
    scatter({-86, 0, 172, 16}, 26,
            [&](QPointF coin, qreal) { it.solid(ovalAt(coin, 7, 3.4), 0xFFDD66, 0xC98612, 1); });
    for (const QPointF spike : {QPointF(-62, -44), {-46, -64}, {-22, -76}, {4, -74}}) {
        it.fill(leafBetween(spike * 0.8, spike * 1.22, 0.6), horn);
    }
    it.blob({{-66, -8}, {-58, -48}, {-14, -74}, {30, -54}, {40, -8}, {-10, -2}},
            it.fade({0, -74}, scales, {0, 10}, darker));
    it.blob({{4, -50},
             {4, -50},
             {-16, -66},
             {-54, -40},
             {-54, -40},
             {-38, -39},
             {-32, -28},
             {-32, -28},
             {-20, -35},
             {-10, -28},
             {-10, -28}},
            0xA6E8B8);
    it.line({{-58, -16}, {-76, -6}, {-56, 5}, {-16, 4}}, darker, 13);
    it.fill(leafBetween({-18, 4}, {8, 2}, 0.8), horn);
    it.fill(leafBetween({34, -48}, {22, -80}, 0.3), horn);
    it.fill(leafBetween({50, -50}, {48, -82}, 0.3), horn);
    it.blob({{20, -26}, {30, -54}, {58, -52}, {70, -36}, {92, -30}, {92, -6}, {40, -3}}, 0x5FD49B);
    drawShutEye(it, {52, -34}, 5.5);
    it.oval({42, -19}, 7, 4.5, {0xFF8FA3, 0.7});
    it.dot({85, -24}, 2.2, 0x1F6B4B);
    it.line({{60, -15}, {72, -11}, {84, -13}}, 0x1F6B4B, 1.8);
    for (const auto& [place, grown] : {std::pair(QPointF(92, -56), 0.8), {{108, -80}, 1.2}}) {
        Sketch(it, place, grown).line({{-5, -6}, {5, -6}, {5, -6}, {-5, 6}, {-5, 6}, {5, 6}}, 0xFFFFFF, 2.2);
    }
}

void drawPenguin(const Sketch& on, QPointF at, qreal size, QRgb scarf) {
    constexpr QRgb coat = 0x2C3550;
    const Sketch it(on, at, size);
    drawShadow(it, {}, 24);
    for (const qreal side : {-1.0, 1.0}) {
        it.oval({9 * side, -1}, 8, 3.4, 0xF59E1B);
        it.fill(leafBetween({12 * side, -36}, {34 * side, -26 - 8 * side}, 0.45), coat);
    }
    it.blob({{0, -60}, {15, -48}, {20, -16}, {0, -2}, {-20, -16}, {-15, -48}}, coat);
    it.blob({{1, -48}, {1, -48}, {9, -52}, {13, -40}, {15, -16}, {1, -5}, {-13, -16}, {-11, -40}, {-7, -52}},
            0xFFFFFF);
    drawBeadyEye(it, {-4.5, -45}, 2.1);
    drawBeadyEye(it, {7, -45}, 2.1);
    it.facet({{-3, -42}, {6, -42}, {2, -36}}, 0xF59E1B);
    it.line({{-15, -34}, {0, -31}, {16, -34}}, scarf, 6);
    it.line({{-9, -31}, {-12, -19}}, scarf, 5.5);
}

void drawGoat(const Sketch& on, QPointF at, qreal size) {
    constexpr QRgb coat = 0xFFF8EC;
    const Sketch it(on, at, size);
    drawShadow(it, {}, 32);
    for (const qreal leg : {-19.0, -11.0, 9.0, 17.0}) {
        it.line({{leg, -24}, {leg, -4}}, 0xE8DCC8, 5.5);
        it.line({{leg, -3}, {leg, -1}}, 0x5A4A50, 5.5);
    }
    it.fill(leafBetween({-22, -38}, {-34, -52}, 0.5), coat);
    it.slab({-26, -44, 50, 26}, 12, coat);
    it.line({{16, -36}, {22, -54}}, coat, 14);
    it.line({{23, -63}, {17, -76}, {6, -76}}, 0xA9835A, 4.5);
    it.fill(leafBetween({20, -59}, {4, -56}, 0.5), 0xE8DCC8);
    it.fill(leafBetween({34, -50}, {32, -35}, 0.45), 0xE8DCC8);
    it.blob({{17, -58}, {27, -66}, {42, -54}, {36, -47}, {22, -49}}, coat);
    drawBeadyEye(it, {29, -58}, 2.1);
    it.dot({41, -53}, 2, 0xE87C8A);
}

} // namespace guesswork::ui::scenery
