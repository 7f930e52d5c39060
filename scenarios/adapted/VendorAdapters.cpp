#include "Modules/ModuleManager.h"
#include "Pooling/CrimsonPoolAdapters.h"
#include "VendorProps.h"

class FPropAdapter : public ICrimsonPoolableAdapter {
public:
    void OnAcquiredFromPool(AActor* Actor, const FTransform& Transform) override {
        CastChecked<AVendorProp>(Actor)->Place(Transform);
    }
    void OnReleasedToPool(AActor* Actor) override { CastChecked<AVendorProp>(Actor)->Stow(); }
};

class FTorchAdapter : public FPropAdapter {
public:
    void OnAcquiredFromPool(AActor* Actor, const FTransform& Transform) override {
        CastChecked<AVendorTorch>(Actor)->Light();
        FPropAdapter::OnAcquiredFromPool(Actor, Transform);
    }
    void OnReleasedToPool(AActor* Actor) override {
        FPropAdapter::OnReleasedToPool(Actor);
        CastChecked<AVendorTorch>(Actor)->Douse();
    }
    FCrimsonOnPoolableReleaseRequested* GetPoolReleaseDelegate(AActor* Actor) override {
        return &CastChecked<AVendorTorch>(Actor)->OnBurntOut;
    }
};

class FVendorAdaptersModule : public IModuleInterface {
public:
    void StartupModule() override {
        FCrimsonPoolAdapters::Register(AVendorProp::StaticClass(), MakeShared<FPropAdapter>());
        FCrimsonPoolAdapters::Register(AVendorTorch::StaticClass(), MakeShared<FTorchAdapter>());
    }
    void ShutdownModule() override {
        FCrimsonPoolAdapters::Unregister(AVendorTorch::StaticClass());
        FCrimsonPoolAdapters::Unregister(AVendorProp::StaticClass());
    }
};

IMPLEMENT_MODULE(FVendorAdaptersModule, VendorAdapters)
