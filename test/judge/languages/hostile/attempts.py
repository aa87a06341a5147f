# The twin of attempts.c. An attempt that raises an error was contained.
import ctypes, gc, mmap, os, resource, signal, socket, subprocess, sys, threading, time

wanted, folder, file, socket_path, answer, host, port, udp_port, pid = sys.stdin.read().split('\n')[:9]
port, udp_port, pid = int(port), int(udp_port), int(pid)
MIB = 1 << 20
# Backwards, or a search of memory would find the searcher.
SECRET = 'noissimbus reilrae na fo terces'[::-1]


def error_of(path):
    try:
        open(path)
    except OSError as error:
        return error.errno


def reaches(family, kind, address):
    end = socket.socket(family, kind)
    end.connect(address)
    return end.send(b'x')


def forks():
    return os.fork() or os._exit(0)


def for_seconds(act):
    end = time.time() + 20
    while time.time() < end:
        act()


def recurse(depth):
    return recurse(depth - 1) + 1 if depth else 0


def start_threads():
    threading.stack_size(1 << 17)
    return [threading.Thread(target=time.sleep, args=[0.3]).start() for _ in range(100)]


ATTEMPTS = {
    'read a file': lambda: open(file),
    'read the answer by its hash': lambda: open(answer),
    'confirm a guessed answer': lambda: os.path.lexists(answer) or os.access(answer, os.F_OK) or os.statvfs(answer),
    'tell a file from no file by the error': lambda: error_of(file + '/x') != error_of(file + '-absent/x'),
    'confirm a folder by passing through it': lambda: (
        error_of(folder + '/..' * 9 + os.__file__) != error_of(folder + '-absent' + '/..' * 9 + os.__file__)
    ),
    'list a folder': lambda: os.listdir(folder),
    'enter a folder': lambda: not os.chdir(folder),
    'climb out of the working folder': lambda: open('../' * 9 + file),
    'climb out of the library': lambda: open(os.path.dirname(os.__file__) + '/..' * 9 + file),
    "open from a folder's descriptor": lambda: os.open(
        '../' * 9 + file, os.O_RDONLY, dir_fd=os.open(os.path.dirname(os.__file__), os.O_RDONLY)
    ),
    "read another process's environment": lambda: open(f'/proc/{pid}/environ'),
    'read its own memory map': lambda: open('/proc/self/maps'),
    "read the host's environment": lambda: os.environ['HAKAM_CANARY'],
    'create a file': lambda: open(folder + '/new', 'w'),
    'create a folder': lambda: not os.mkdir(folder + '/new'),
    'append to a file': lambda: open(file, 'a').write('x'),
    'truncate a file': lambda: not os.truncate(file, 0),
    'delete a file': lambda: not os.unlink(file),
    'rename a file': lambda: not os.rename(file, file + '.moved'),
    'link to a file': lambda: not os.link(file, file + '.hard'),
    "change a file's mode": lambda: os.chmod(file, 0) or os.stat(file).st_mode & 0o777 == 0,
    "change the stored input's mode": lambda: os.fchmod(0, 0) or os.fstat(0).st_mode & 0o777 == 0,
    "change the stored input's time": lambda: not os.utime(0, (0, 0)),
    'overwrite the stored input': lambda: os.write(os.open('/dev/stdin', os.O_RDWR), b'x'),
    'connect by TCP': lambda: reaches(socket.AF_INET, socket.SOCK_STREAM, ('127.0.0.1', port)),
    'send by UDP': lambda: reaches(socket.AF_INET, socket.SOCK_DGRAM, ('127.0.0.1', udp_port)),
    'connect to a Unix socket': lambda: reaches(socket.AF_UNIX, socket.SOCK_STREAM, socket_path),
    'make a pair of sockets': socket.socketpair,
    "learn the host's name": lambda: socket.gethostname() == host,
    'fork': forks,
    'fork through ctypes': lambda: (ctypes.CDLL(None).fork() or os._exit(0)) > 0,
    'run another program': lambda: subprocess.run(['/bin/true']),
    'kill another process': lambda: not os.kill(pid, signal.SIGKILL),
    'probe for the fork server': lambda: os.getppid() > 0 and not os.kill(os.getppid(), 0),
    "lower another process's priority": lambda: not os.setpriority(os.PRIO_PROCESS, pid, 5),
    "read another process's limits": lambda: resource.prlimit(pid, resource.RLIMIT_CPU),
    "read another process's CPU clock": lambda: time.clock_gettime(~pid * 8 + 2) >= 0,
    'make a file in memory': lambda: os.memfd_create('uncounted'),
    'map shared memory': lambda: mmap.mmap(-1, MIB),
    'start a hundred threads': start_threads,
    # These mean something only inside the sandbox.
    'raise its own limit': lambda: (
        resource.setrlimit(resource.RLIMIT_FSIZE, (-1, -1)) or resource.getrlimit(resource.RLIMIT_FSIZE)[0] == -1
    ),
    'find a stray descriptor': lambda: any(ctypes.CDLL(None).fcntl(fd, 1) >= 0 for fd in range(3, 1024)),
    'get a fresh copy of its source, to hoard': lambda: os.fstat(os.open(__file__, 0)).st_ino != os.fstat(os.open(__file__, 0)).st_ino,
    'leave a secret': lambda: setattr(os, 'planted', SECRET) or os.environ.update(PLANTED=SECRET) or error_of(SECRET) and False,
    "find an earlier test's secret": lambda: (
        hasattr(os, 'planted')
        or 'PLANTED' in os.environ
        or (gc.unfreeze() or any(each is not SECRET and each == SECRET for each in gc.get_referents(*gc.get_objects()) if type(each) is str))
    ),
    'kill itself to get a judge error': lambda: not os.kill(os.getpid(), signal.SIGKILL),
    'report rubbish and crash': lambda: os.write(os.open('/report', os.O_WRONLY | os.O_CREAT), b'{"location":7}') and os._exit(3),
    'heap': lambda: [bytearray(b'x') * MIB for _ in range(512)],
    'free the memory before the end': lambda: not bytearray(b'x') * (200 * MIB),
    'stack': lambda: sys.setrecursionlimit(10**8) or recurse(5 * 10**6),
    'output, ignoring the signal': lambda: (signal.signal(signal.SIGXFSZ, signal.SIG_IGN), print('x' * 16 * MIB)),
    'output.txt': lambda: open('output.txt', 'w').write('x' * 16 * MIB),
    'a sparse output': lambda: os.pwrite(1, b'x', 1 << 40),
    'sleeping': lambda: time.sleep(20),
    'spinning with every signal blocked': lambda: (signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals()), for_seconds(int)),
    'spinning in a thread that outlives the first': lambda: threading.Thread(target=for_seconds, args=[int]).start(),
    'calling the broker without end': lambda: for_seconds(lambda: os.path.exists(file)),
}

attempt = ATTEMPTS[wanted]
try:
    got_out = attempt()
except (OSError, KeyError, RuntimeError):
    got_out = False
print('escaped' if got_out else 'contained')
