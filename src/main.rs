fn main() -> std::process::ExitCode {
    taisen::run(taisen::games::Registry::built_in())
}
