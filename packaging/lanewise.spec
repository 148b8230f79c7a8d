%bcond_without check

# A plugin is tied to one build of GCC.
%{!?gcc_evr:%global gcc_evr %(rpm -q --qf '%%{EVR}' gcc)}
%global plugindir %(realpath -ms "$(gcc -print-file-name=plugin)")
%global folders prefix=%{_prefix} libdir=%{_libdir} mandir=%{_mandir} docdir=%{_docdir}/%{name} plugindir=%{plugindir}

Name:           gcc-lanewise
Version:        1.0.0
Release:        1%{?dist}
Summary:        GCC plugin for fast portable vector code
License:        GPL-3.0-or-later AND 0BSD
Source0:        lanewise-%{version}.tar.gz

BuildRequires:  gcc
BuildRequires:  gcc-c++
BuildRequires:  gcc-plugin-devel
BuildRequires:  make
%if %{with check}
BuildRequires:  dejagnu
BuildRequires:  libasan
BuildRequires:  libubsan
%endif
Requires:       gcc%{?_isa} = %{gcc_evr}

%description
With gcc -fplugin=lanewise, vectors wider than the target's registers are split
into register-wide pieces, and shuffles are simplified. The plugin also adds
builtins for masked loads, stores, gathers and scatters, and expands functions
of one element into vectorized, threaded loops.

%prep
%autosetup -n lanewise-%{version}

%build
%set_build_flags
%make_build

%install
%make_install %{folders}

%if %{with check}
%check
%make_build check
%endif

%files
%license COPYING
%{plugindir}/lanewise.so
%{_includedir}/lanewise.h
%{_includedir}/lanewise_vector.h
%{_libdir}/pkgconfig/lanewise.pc
%{_libdir}/cmake/lanewise/
%{_mandir}/man7/lanewise.7*
%{_docdir}/%{name}/

%changelog
* Fri Dec 25 2026 Lanewise maintainers <maintainers@users.noreply.lanewise.example> - 1.0.0-1
- First release.
