#include "Math/Color.h"

// The curves are those of the sRGB standard.

FLinearColor::FLinearColor(const FColor& Color) : A(static_cast<float>(Color.A) / 255) {
    const auto Decode = [](uint8 Byte) {
        const float Encoded = static_cast<float>(Byte) / 255;
        return Encoded <= 0.04045F ? Encoded / 12.92F : FMath::Pow((Encoded + 0.055F) / 1.055F, 2.4F);
    };
    R = Decode(Color.R);
    G = Decode(Color.G);
    B = Decode(Color.B);
}

FColor FLinearColor::ToFColor(bool bSRGB) const {
    const auto Encode = [](double Linear, bool bCurve) {
        const double Curved = Linear <= 0.0031308 ? Linear * 12.92 : 1.055 * FMath::Pow(Linear, 1 / 2.4) - 0.055;
        return static_cast<uint8>(FMath::RoundToInt(FMath::Clamp(bCurve ? Curved : Linear, 0, 1) * 255));
    };
    return {Encode(R, bSRGB), Encode(G, bSRGB), Encode(B, bSRGB), Encode(A, false)};
}
