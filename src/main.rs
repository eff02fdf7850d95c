#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    taisen::cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    taisen::web::install_panic_hook();
}
